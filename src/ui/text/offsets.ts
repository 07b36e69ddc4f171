import type { Span } from '../../corpus/span.ts';

// Between text offsets and the DOM of a TextView. Each of its blocks carries `data-start` and holds
// exactly its stretch of the text, so counting characters inside one block is enough.

const blocksOf = (view: Element) => [...view.querySelectorAll<HTMLElement>('[data-start]')];

function offsetOf(view: Element, node: Node, offsetInNode: number): number | undefined {
  const block = (node instanceof Element ? node : node.parentElement)?.closest<HTMLElement>('[data-start]');
  if (!block || !view.contains(block)) return undefined;
  const before = new Range();
  before.setStart(block, 0);
  before.setEnd(node, offsetInNode);
  return Number(block.dataset.start) + before.toString().length;
}

/** Where `offset` falls, or the nearest end when the view shows only a part of the text. */
function pointAt(blocks: HTMLElement[], offset: number): [Node, number] {
  const block = blocks.findLast(({ dataset }) => Number(dataset.start) <= offset) ?? blocks[0];
  let remaining = Math.max(0, offset - Number(block.dataset.start));
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    if (remaining <= node.length) return [node, remaining];
    remaining -= node.length;
  }
  return [block, block.childNodes.length];
}

export function rangesOf(view: Element, spans: readonly Span[]): Range[] {
  const blocks = spans.length > 0 ? blocksOf(view) : [];
  if (blocks.length === 0) return [];
  return spans.map(({ start, end }) => {
    const range = new Range();
    range.setStart(...pointAt(blocks, start));
    range.setEnd(...pointAt(blocks, end));
    return range;
  });
}

/** The characters that the user has selected in the view, if any. */
export function selectedSpan(view: Element): Span | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const start = offsetOf(view, range.startContainer, range.startOffset);
  const end = offsetOf(view, range.endContainer, range.endOffset);
  return start !== undefined && end !== undefined && start < end ? { start, end } : undefined;
}

/** The offset of the character boundary nearest to a point of the window. */
export function offsetAtPoint(view: Element, x: number, y: number): number | undefined {
  const caret = document.caretPositionFromPoint(x, y);
  return caret ? offsetOf(view, caret.offsetNode, caret.offset) : undefined;
}
