import { indexAt, type Span } from '../../corpus/span.ts';
import type { Bracketed, Token } from '../analysis.ts';
import { outermost } from '../brackets.ts';

/** The outermost round parentheses. Each rides in the bunsetsu that it follows, and is not parsed. */
export function asidesOf(text: string, brackets: readonly Bracketed[]): Span[] {
  return outermost(brackets.filter(({ start }) => text[start] === '(' || text[start] === '（'));
}

/** The tokens outside the asides, or all of them if nothing but symbols would be left. */
export function mainLine(tokens: Token[], asides: readonly Span[]): Token[] {
  if (asides.length === 0) return tokens;
  const outside = tokens.filter(({ start }) => start >= (asides[indexAt(asides, start)]?.end ?? 0));
  return outside.some(({ pos }) => !pos.startsWith('記号')) ? outside : tokens;
}
