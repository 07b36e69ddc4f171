import type { Phrase } from '../corpus/document.ts';
import { indexAt, textOf, type Span } from '../corpus/span.ts';
import type { Analysis, Token } from '../language/analysis.ts';

/** A token as the original text spells it. Only white space lies between words. */
export interface Word extends Span {
  form: string;
  token: Token;
  /** Its place in a name, such as B-PERSON. Of names that overlap, the first counts. */
  tag?: string;
  /** The white space that follows it. */
  space: string;
}

export interface Chunk {
  words: Word[];
  /** The index in `words` of the content word. */
  content: number;
  /** The index among its sentence's chunks of the one that it modifies, or -1. */
  head: number;
  kind: Phrase['kind'];
}

/** An analysis in the shape of the formats that have a line for each word: sentences of bunsetsu of words. */
export function chunkedSentences(analysis: Analysis): Chunk[][] {
  const { sentences, phrases, tokens } = analysis;
  const placeIn = (spans: readonly Span[]) => (word: Word) => Math.max(0, indexAt(spans, word.token.start));
  return Array.from(Map.groupBy(wordsOf(analysis), placeIn(sentences)).values(), (sentence) => {
    const chunks = Map.groupBy(sentence, placeIn(phrases));
    const places = new Map(Array.from(chunks.keys(), (phrase, place) => [phrase, place]));
    return Array.from(chunks, ([index, words]): Chunk => {
      const { head = -1, kind = 'D', headToken = -1 } = phrases.at(index) ?? {};
      const content = Math.max(
        0,
        words.findIndex(({ token }) => token === tokens[headToken]),
      );
      return { words, content, head: places.get(head) ?? -1, kind };
    });
  });
}

/** What the tokenizer passes over, such as ruby, goes with the token before it. */
function wordsOf({ text, tokens, mentions }: Analysis): Word[] {
  const words = tokens.flatMap((token, index) => {
    const piece = { start: index === 0 ? 0 : token.start, end: tokens.at(index + 1)?.start ?? text.length };
    return Array.from(textOf(text, piece).matchAll(/\S+/g), ({ 0: form, index: offset }): Word => {
      const start = piece.start + offset;
      return { start, end: start + form.length, form, token, space: '' };
    });
  });
  for (const [index, word] of words.entries()) word.space = text.slice(word.end, words.at(index + 1)?.start);

  let next = 0;
  for (const { start, end, type } of mentions) {
    if (next > 0 && words[next - 1].end > start) continue;
    while (next < words.length && words[next].end <= start) next++;
    for (const first = next; next < words.length && words[next].start < end; next++) {
      words[next].tag = `${next === first ? 'B' : 'I'}-${type.replace(/[\s|=]/g, '_')}`;
    }
  }
  return words;
}
