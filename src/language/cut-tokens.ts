import type { Token } from './analysis.ts';
import { normalView, surfaceOf } from './normalize.ts';

/** The two parts of a token, which keep its part of speech. The second keeps its inflection. */
export function cutToken(text: string, token: Token, offset: number): [Token, Token] {
  const surfaceBetween = (start: number, end: number) => {
    const view = normalView(text, { start, end });
    return surfaceOf(text, view, 0, view.text.length);
  };
  const first = surfaceBetween(token.start, offset);
  const second = surfaceBetween(offset, token.end);
  const lemma = token.lemma.startsWith(first) ? token.lemma.slice(first.length) || second : second;
  return [
    { start: token.start, end: offset, surface: first, lemma: first, pos: token.pos, form: '' },
    { start: offset, end: token.end, surface: second, lemma, pos: token.pos, form: token.form },
  ];
}

/** The tokens, cut so that none has one of the offsets inside it. */
export function cutTokens(text: string, tokens: readonly Token[], offsets: readonly number[]): Token[] {
  const cuts = Int32Array.from(offsets).sort();
  const result: Token[] = [];
  let next = 0;
  for (let rest of tokens) {
    for (; next < cuts.length && cuts[next] < rest.end; next++) {
      if (cuts[next] <= rest.start) continue;
      const [first, second] = cutToken(text, rest, cuts[next]);
      result.push(first);
      rest = second;
    }
    result.push(rest);
  }
  return result;
}
