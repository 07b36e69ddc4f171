import type { AnnotatedText, Phrase } from '../../corpus/document.ts';

const BUNSETSU = /^(.+?)(?:([>=])(\d*))?$/;

/**
 * Reads one parsed sentence, as in `兄と= 姉は>2 京都に 住む。`. Spaces separate the bunsetsu. Each depends
 * on the next, or on the one that `>n` counts ahead; `=` in place of `>` marks a coordination.
 */
export function readParsedSentence(line: string): AnnotatedText {
  const parts = line.trim().split(' ');
  let text = '';
  const phrases = parts.map((part, index): Phrase => {
    const [, words = '', mark, distance] = BUNSETSU.exec(part) ?? [];
    const head = index === parts.length - 1 ? -1 : index + Number(distance || 1);
    text += words;
    return { start: text.length - words.length, end: text.length, head, kind: mark === '=' ? 'P' : 'D' };
  });
  return { text, sentences: [{ start: 0, end: text.length }], phrases };
}
