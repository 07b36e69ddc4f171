import type { AnnotatedText } from '../corpus/document.ts';
import { byPosition, type Span } from '../corpus/span.ts';
import { splitSentences } from './sentences.ts';

/**
 * The sentences to analyse a document by: in order, apart, and covering all of its words. Those that it
 * gives are kept. Found ones never cut a mention or a phrase that it gives.
 */
export function settleSentences({ text, sentences, mentions = [], phrases = [] }: AnnotatedText): Span[] {
  const whole = [...mentions, ...phrases.map((phrase) => trimmed(text, phrase))];
  if (!sentences?.length) return joinOverlapping([...splitSentences(text), ...whole]);
  const given = joinOverlapping(sentences);
  const missed = gapsBetween(given, text.length).flatMap(({ start, end }) =>
    splitSentences(text.slice(start, end)).map((span) => ({
      start: start + span.start,
      end: start + span.end,
    })),
  );
  return joinOverlapping([...given, ...missed]);
}

function trimmed(text: string, { start, end }: Span): Span {
  const words = text.slice(start, end);
  return { start: end - words.trimStart().length, end: start + words.trimEnd().length };
}

function joinOverlapping(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted(byPosition)) {
    const last = joined.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else if (start < end) joined.push({ start, end });
  }
  return joined;
}

function gapsBetween(spans: readonly Span[], length: number): Span[] {
  const starts = [0, ...spans.map((span) => span.end)];
  const gaps = starts.map((start, index) => ({ start, end: spans.at(index)?.start ?? length }));
  return gaps.filter(({ start, end }) => start < end);
}
