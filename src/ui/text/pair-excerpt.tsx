import { useState } from 'react';
import type { Mention } from '../../corpus/document.ts';
import { byPosition, indexAt, type Span } from '../../corpus/span.ts';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { TextView } from './text-view.tsx';
import styles from './text.module.css';

const messages = defineMessages({
  en: { folded: (count: number) => `⋯ Show ${counted(count, 'character')} between` },
  ja: { folded: (count) => `⋯ 間の${count.toLocaleString('ja')}文字を表示` },
});

/** At most this many characters of a sentence stand on each side of a mention. */
const CONTEXT = 120;
/** A gap this short takes less room than its fold would. */
const SHORT_GAP = 20;

interface PairExcerptProps {
  text: string;
  sentences: readonly Span[];
  pair: readonly [Mention, Mention];
  phrases?: readonly Span[];
}

/** The sentences of two mentions, with the text between them folded. */
export function PairExcerpt({ text, sentences, pair, phrases }: PairExcerptProps) {
  const t = useMessages(messages);
  const [first, second] = pair.toSorted(byPosition).map((mention) => contextOf(mention, text, sentences));
  const [unfoldedAt, setUnfoldedAt] = useState<string>();
  const gap = second.start - first.end;
  const place = `${first.end}-${second.start}`;
  const show = (range: Span) => <TextView {...{ text, range, phrases }} mentions={pair} />;

  if (gap <= SHORT_GAP || unfoldedAt === place) {
    return (
      <div className={styles.excerpt}>
        {show({ start: first.start, end: Math.max(first.end, second.end) })}
      </div>
    );
  }
  return (
    <div className={styles.excerpt}>
      {show(first)}
      <button type="button" className={styles.fold} onClick={() => setUnfoldedAt(place)}>
        {t.folded(gap)}
      </button>
      {show(second)}
    </div>
  );
}

function contextOf(mention: Span, text: string, sentences: readonly Span[]): Span {
  const sentence = sentences[indexAt(sentences, mention.start)] ?? mention;
  const whole = (offset: number) => ((text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset + 1 : offset);
  return {
    start: whole(Math.max(sentence.start, mention.start - CONTEXT)),
    end: whole(Math.max(mention.end, Math.min(sentence.end, mention.end + CONTEXT))),
  };
}
