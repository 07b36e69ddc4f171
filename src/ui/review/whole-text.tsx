import { useEffect, useRef } from 'react';
import { Scroller } from '../kit/layout.tsx';
import { TextView, type MentionState } from '../text/text-view.tsx';
import type { Question } from './answering.ts';
import styles from './review.module.css';

/** A verdict is on two entities, so this marks every mention of both, and scrolls to the pair in question. */
export function WholeText({ label, text, question }: { label: string; text: string; question: Question }) {
  const { pair, place } = question;
  const mentions = question.mentions.filter(
    ({ entity }) => entity === pair.first.id || entity === pair.second.id,
  );
  const states = new Map<number, MentionState>([place.from, place.to].map((id) => [id, 'chosen']));
  const view = useRef<HTMLDivElement>(null);
  useEffect(() => {
    view.current?.querySelector(`[data-mention="${place.to}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [place]);
  return (
    <Scroller label={label} className={styles.text}>
      <TextView ref={view} text={text} mentions={mentions} states={states} />
    </Scroller>
  );
}
