import type { Center, Stack } from '../../centering/center.ts';
import type { Marker } from '../../corpus/document.ts';
import { BOX_HEIGHT, boxWidth } from './label.ts';
import type { Box } from './phrase-box.tsx';

export const MARKER_COLUMN = 58;
export const ROW = BOX_HEIGHT + 8;
const GAP = 6;

export interface StackLayout {
  height: number;
  rows: { marker: Marker; top: number }[];
  boxes: { key: string; box: Box; x: number; y: number }[];
}

interface StackView {
  /** Highest priority first. */
  markers: readonly Marker[];
  width: number;
  /** How many lines a marker may fill before its older phrases fold. */
  lines: number;
  /** `rank` is the place in the sorted order, from 1. */
  boxOf: (center: Center, rank: number) => Box;
  /** The phrase that stays in view however old it is. */
  pinned?: Center;
}

/** A row for each marker with its newest phrase first, so that reading order is the sorted order. */
export function layOutStack(stack: Stack, view: StackView): StackLayout {
  const layout: StackLayout = { height: 0, rows: [], boxes: [] };
  let above = 0;
  for (const marker of view.markers) {
    const placed = fittedRow(stack[marker].toReversed(), above, view);
    layout.rows.push({ marker, top: layout.height });
    for (const { key, box, x, line } of placed) {
      layout.boxes.push({ key: `${marker} ${key}`, box, x, y: layout.height + (line + 0.5) * ROW });
    }
    layout.height += ((placed.at(-1)?.line ?? 0) + 1) * ROW;
    above += stack[marker].length;
  }
  return layout;
}

interface Keyed {
  key: string;
  box: Box;
}

/** As many of the newest phrases as fit, and always the first. */
function fittedRow(centers: Center[], above: number, { width, lines, boxOf, pinned }: StackView) {
  const pinnedAt = centers.findIndex(({ phrase }) => phrase === pinned?.phrase);
  const keyed = (index: number): Keyed => ({
    key: String(centers[index].phrase),
    box: boxOf(centers[index], above + index + 1),
  });
  const fold = (key: string, count: number): Keyed[] =>
    count > 0 ? [{ key, box: { label: `+${count}`, fold: true } }] : [];
  const rest = (shown: number): Keyed[] =>
    pinnedAt < shown
      ? fold('older', centers.length - shown)
      : [
          ...fold('between', pinnedAt - shown),
          keyed(pinnedAt),
          ...fold('older', centers.length - pinnedAt - 1),
        ];

  const newest: Keyed[] = [];
  let fitted = wrapped([], width);
  while (newest.length < centers.length) {
    newest.push(keyed(newest.length));
    const longer = wrapped([...newest, ...rest(newest.length)], width);
    const allowed = Math.max(lines - 1, fitted.at(-1)?.line ?? Infinity);
    if (longer.some(({ line }) => line > allowed)) break;
    fitted = longer;
  }
  return fitted;
}

function wrapped(boxes: Keyed[], width: number) {
  let [next, line] = [MARKER_COLUMN, 0];
  return boxes.map(({ key, box }) => {
    const size = boxWidth(box);
    if (next > MARKER_COLUMN && next + size >= width) [next, line] = [MARKER_COLUMN, line + 1];
    const x = next;
    next += size + GAP;
    return { key, box, x, line };
  });
}
