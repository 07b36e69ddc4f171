import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useEffect, useRef, type MouseEvent } from 'react';
import { indexAt, textOf } from '../../corpus/span.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Panel, Row, Scroller } from '../kit/layout.tsx';
import { offsetAtPoint, rangesOf } from '../text/offsets.ts';
import { TextView } from '../text/text-view.tsx';
import { useHighlight } from '../text/use-highlight.ts';
import styles from './centering.module.css';
import type { Place } from './place.ts';
import { StepReason } from './step-reason.tsx';
import type { Cursor } from './use-cursor.ts';

const messages = defineMessages({
  en: {
    title: 'Text',
    keys: '← → step · Space plays · click a phrase to go there',
    previous: 'Previous phrase',
    next: 'Next phrase',
    play: 'Play',
    pause: 'Pause',
    phrase: 'Phrase',
  },
  ja: {
    title: '本文',
    keys: '← → で移動・スペースで再生・文節をクリックしてジャンプ',
    previous: '前の文節',
    next: '次の文節',
    play: '再生',
    pause: '一時停止',
    phrase: '文節',
  },
});

/** The text, with the controls that move through it and the reason for the latest step. */
export function ReadingPanel({ analysis, centering, cursor }: Place & { cursor: Cursor }) {
  const t = useMessages(messages);
  const { text, mentions, phrases } = analysis;
  const { at, last, moveTo, isPlaying, togglePlaying } = cursor;
  const phrase = phrases[at];
  const view = useRef<HTMLDivElement>(null);
  useHighlight(view, 'centering-current', [phrase]);

  useEffect(() => {
    const scroller = view.current?.parentElement;
    if (!view.current || !scroller) return;
    const line = rangesOf(view.current, [phrase])[0].getBoundingClientRect();
    const frame = scroller.getBoundingClientRect();
    if (line.top < frame.top || line.bottom > frame.bottom)
      scroller.scrollBy({ top: line.top - frame.top - frame.height / 3 });
  }, [phrase]);

  function moveToPointer({ currentTarget, clientX, clientY }: MouseEvent) {
    const offset = offsetAtPoint(currentTarget, clientX, clientY);
    if (offset !== undefined) moveTo(indexAt(phrases, offset));
  }

  return (
    <Panel title={t.title} actions={<small>{t.keys}</small>}>
      <Scroller label={t.title} className={styles.text}>
        <TextView ref={view} {...{ text, mentions, phrases }} onClick={moveToPointer} />
      </Scroller>
      <Row className={styles.transport}>
        <Button tone="primary" onClick={togglePlaying}>
          {isPlaying ? <Pause /> : <Play />} {isPlaying ? t.pause : t.play}
        </Button>
        <IconButton label={t.previous} onClick={() => moveTo(at - 1)}>
          <ChevronLeft />
        </IconButton>
        <IconButton label={t.next} onClick={() => moveTo(at + 1)}>
          <ChevronRight />
        </IconButton>
        <input
          type="range"
          aria-label={t.phrase}
          aria-valuetext={textOf(text, phrase)}
          max={last}
          value={at}
          onChange={({ target }) => moveTo(target.valueAsNumber)}
        />
        <small>{`${at + 1} / ${last + 1}`}</small>
      </Row>
      <p role="status" className={styles.reason}>
        <strong lang="ja">{textOf(text, phrase).trim()}</strong> <StepReason step={centering.steps[at]} />
      </p>
    </Panel>
  );
}
