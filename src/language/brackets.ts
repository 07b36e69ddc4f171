import { byPosition, type Span } from '../corpus/span.ts';
import type { Bracketed } from './analysis.ts';

const QUOTES = ['「｢', '」｣', '『', '』', '“', '”', '〝', '〟〞', '"＂', '"＂'];
const PARENTHESES = ['（(', '）)', '［[', '］]', '〔', '〕', '【', '】', '〈', '〉', '《', '》'];

/** Openers and closers alternate. Widths are often mixed, as in （this). */
const SIDES = [...QUOTES, ...PARENTHESES];
const BRACKET = new RegExp(`[${SIDES.join('').replace(']', '\\]')}]`, 'g');

/** Deeper than this, an opener is taken for a stray. */
const MAX_DEPTH = 8;

/** The matched brackets in a span, in reading order. They nest and never cross; strays are passed over. */
export function findBrackets(text: string, span: Span): Bracketed[] {
  const found: Bracketed[] = [];
  const open: { start: number; side: number }[] = [];
  for (const { 0: bracket, index } of text.slice(span.start, span.end).matchAll(BRACKET)) {
    const offset = span.start + index;
    const depth = open.findLastIndex(({ side }) => SIDES[side + 1].includes(bracket));
    if (depth >= 0) {
      const [{ start, side }] = open.splice(depth);
      found.push({ start, end: offset + 1, kind: side < QUOTES.length ? 'quotation' : 'parenthesis' });
      continue;
    }
    const side = SIDES.findIndex((characters) => characters.includes(bracket));
    if (side % 2 === 0) open.push({ start: offset, side });
    if (open.length > MAX_DEPTH) open.shift();
  }
  return found.sort(byPosition);
}

/** Those of the ordered, nested spans that lie inside no other. */
export function outermost<Nested extends Span>(spans: readonly Nested[]): Nested[] {
  const outer: Nested[] = [];
  for (const span of spans) {
    if (span.start >= (outer.at(-1)?.end ?? 0)) outer.push(span);
  }
  return outer;
}
