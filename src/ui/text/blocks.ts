import type { Mention } from '../../corpus/document.ts';
import { byPosition, overlaps, type Span } from '../../corpus/span.ts';

export interface Block extends Span {
  mentions: Mention[];
}

/** Cuts `range` after each line break that is outside a mention, so that lines can render apart. */
export function blocksOf(text: string, range: Span, mentions: readonly Mention[]): Block[] {
  const inside = mentions.filter((mention) => overlaps(mention, range)).sort(byPosition);
  const lineEnd = (from: number) => Math.min(text.indexOf('\n', from) + 1 || range.end, range.end);
  const blocks: Block[] = [];
  let next = 0;
  for (let start = range.start; start < range.end;) {
    const block: Block = { start, end: lineEnd(start), mentions: [] };
    for (; next < inside.length && inside[next].start < block.end; next++) {
      block.mentions.push(inside[next]);
      if (inside[next].end > block.end) block.end = lineEnd(inside[next].end - 1);
    }
    blocks.push(block);
    start = block.end;
  }
  return blocks;
}

/** Enough to fill a screen. The browser watches each page of a long text on every frame, so they must be few. */
const PAGE_LENGTH = 800;

export function pagesOf(blocks: readonly Block[]): Block[][] {
  return [...Map.groupBy(blocks, ({ start }) => Math.floor(start / PAGE_LENGTH)).values()];
}
