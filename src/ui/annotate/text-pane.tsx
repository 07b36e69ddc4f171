import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type MouseEvent,
} from 'react';
import type { Mention } from '../../corpus/document.ts';
import type { Span } from '../../corpus/span.ts';
import { linkOf, stateOf, wordOf } from '../../corpus/standing.ts';
import { useKeys } from '../editing/use-keys.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Scroller } from '../kit/layout.tsx';
import { rangesOf, selectedSpan } from '../text/offsets.ts';
import { TextView, type MentionState } from '../text/text-view.tsx';
import { useHighlight } from '../text/use-highlight.ts';
import { Arcs, type Arc } from './arcs.tsx';
import { sentenceOf } from './correcting.ts';
import { clickMention } from './judging.ts';
import styles from './text-pane.module.css';
import type { Desk } from './use-desk.ts';

const messages = defineMessages({ en: { text: 'Text' }, ja: { text: '本文' } });

/** Scrolling leaves this much room around what it brings into view. */
const MARGIN = 48;

const listOf = (span?: Span) => (span ? [span] : []);

export function TextPane({ desk }: { desk: Desk }) {
  const t = useMessages(messages);
  const { doc, mentions, current, selection, selected } = desk;
  const [scroller, setScroller] = useState<HTMLDivElement | null>(null);
  const [view, setView] = useState<HTMLDivElement | null>(null);
  const viewRef = useMemo(() => ({ current: view }), [view]);
  const extending = useRef(false);
  const arcs = arcsOf(desk);

  useHighlight(
    viewRef,
    'relation-word',
    listOf(selection || !current ? undefined : wordOf(current.standing)),
  );
  useHighlight(viewRef, 'sentence', listOf(sentenceOf(desk)));
  useHighlight(viewRef, 'picked', listOf(selected ? undefined : selection));
  useReveal(scroller, view, selection ? [selection] : current?.chosen ? current.ends : []);

  const turnPage = (pages: number) => () => scroller?.scrollBy(0, pages * (scroller.clientHeight - MARGIN));
  useKeys({ PageDown: turnPage(1), PageUp: turnPage(-1) });

  const followSelection = useEffectEvent(() => {
    const span = view && selectedSpan(view);
    if (span) desk.follow(span);
  });
  useEffect(() => {
    document.addEventListener('selectionchange', followSelection);
    return () => document.removeEventListener('selectionchange', followSelection);
  }, []);

  function beforeClick({ target, ctrlKey, metaKey }: MouseEvent) {
    extending.current = ctrlKey || metaKey;
    const onMention = target instanceof Element && target.closest('mark');
    if (!onMention && getSelection()?.isCollapsed) desk.select();
  }

  /** With Ctrl or ⌘, the click stands in for the like end of the current pair. */
  function onMentionClick(mention: Mention) {
    const other = current?.ends[current.ends[1].type === mention.type ? 0 : 1];
    clickMention(desk, mention, selected ?? (extending.current ? other : undefined));
  }

  return (
    <div className={styles.pane}>
      <Scroller ref={setScroller} label={t.text} className={styles.scroller}>
        <TextView
          ref={setView}
          className={styles.text}
          text={doc.text}
          mentions={mentions}
          states={statesOf(desk)}
          onClickCapture={beforeClick}
          onMentionClick={onMentionClick}
        />
      </Scroller>
      {scroller && view && <Arcs {...{ arcs, scroller, view }} text={doc.text} onChoose={desk.goTo} />}
    </div>
  );
}

/** A name of a type that makes no pairs steps back. */
function statesOf({ corpus, mentions, current, selection, selected }: Desk): Map<number, MentionState> {
  const chosen = selection ? [selected] : (current?.ends ?? []);
  const entities = new Set(chosen.map((mention) => mention?.entity));
  const paired = new Set(corpus.settings.typePairs.flat());
  const states = new Map<number, MentionState>();
  for (const mention of mentions) {
    if (entities.has(mention.entity)) states.set(mention.id, chosen.includes(mention) ? 'chosen' : 'linked');
    else if (!paired.has(mention.type)) states.set(mention.id, 'faint');
  }
  return states;
}

/** The current pair, and the other relations of the one entity in focus. */
function arcsOf({ sheet, standings, current, selection, selected }: Desk): Arc[] {
  const focus = selection ? selected?.entity : current?.pair.first.id;
  const shown = selection ? undefined : current;
  const others = standings.listed.flatMap((pair): Arc[] => {
    if (pair === shown?.pair || (pair.first.id !== focus && pair.second.id !== focus)) return [];
    const standing = standings.on(pair);
    const link = linkOf(pair, standing);
    const [from, to] = [sheet.mentionById.get(link.from), sheet.mentionById.get(link.to)];
    if (!from || !to || standing.verdict === 'unrelated') return [];
    return [{ key: pair.key, link, ends: [from, to], state: stateOf(standing), current: false }];
  });
  if (!shown) return others;
  const { pair, link, ends, standing } = shown;
  return [{ key: pair.key, link, ends, state: stateOf(standing), current: true }, ...others];
}

/** Scrolls as little as shows all the spans. If they lie too far apart, one is enough. */
function useReveal(scroller: HTMLElement | null, view: HTMLElement | null, spans: readonly Span[]): void {
  const reveal = useEffectEvent(() => {
    if (!scroller || !view || !getSelection()?.isCollapsed) return;
    const frame = scroller.getBoundingClientRect();
    const boxes = rangesOf(view, spans).map((range) => range.getBoundingClientRect());
    const inView = boxes.filter(({ top, bottom }) => top >= frame.top && bottom <= frame.bottom);
    if (inView.length === boxes.length) return;
    const bottom = Math.max(...boxes.map((box) => box.bottom)) + MARGIN;
    const top = Math.min(...boxes.map((box) => box.top)) - MARGIN;
    if (bottom - top <= frame.height)
      scroller.scrollBy(0, top < frame.top ? top - frame.top : bottom - frame.bottom);
    else if (inView.length === 0) scroller.scrollBy(0, bottom - frame.bottom + frame.height / 3);
  });
  const place = spans.map(({ start }) => start).join();
  useLayoutEffect(() => {
    reveal();
    // The lines of a long text take their true height once they are near, which moves what was revealed.
    let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(() => reveal())));
    return () => cancelAnimationFrame(frame);
  }, [scroller, view, place]);
}
