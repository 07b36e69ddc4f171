import { hierarchy, linkHorizontal, linkVertical, max, mean, tree, type HierarchyNode } from 'd3';
import { BOX_HEIGHT, boxWidth } from './label.ts';
import type { Box } from './phrase-box.tsx';

export interface BoxTree extends Box {
  children: BoxTree[];
}

export interface TreeLayout {
  width: number;
  height: number;
  nodes: { box: Box; x: number; y: number }[];
  edges: { path: string; strong: boolean }[];
}

const MARGIN = 2;
const ROW = BOX_HEIGHT + 8;
const COLUMN_GAP = 30;
const LEVEL = BOX_HEIGHT + 16;
const SIBLING_GAP = 10;

/** The root at the left, or on top when only that fits in `room`. */
export function layOutTree(root: BoxTree, room: number): TreeLayout {
  const across = layOutAcross(root);
  if (across.width <= room) return across;
  const down = layOutDown(root);
  return down.width < across.width ? down : across;
}

type Node = HierarchyNode<BoxTree>;
type Point = [number, number];

function layOutAcross(data: BoxTree): TreeLayout {
  const root = hierarchy(data);
  const left = (node: Node): number =>
    node.parent ? left(node.parent) + boxWidth(node.parent.data) + COLUMN_GAP : 0;
  // Each leaf has a row to itself, since boxes at one depth do not start at one x.
  root.leaves().forEach((leaf, row) => (leaf.x = row * ROW));
  root.eachAfter((node) => {
    if (node.children) node.x = mean(node.children, (child) => child.x);
  });
  const place = (node: Node): Point => [left(node), node.x ?? 0];
  return framed(root, place, (from, to, parent) =>
    linkHorizontal()({ source: [from[0] + boxWidth(parent), from[1]], target: to }),
  );
}

function layOutDown(data: BoxTree): TreeLayout {
  const root = tree<BoxTree>()
    .nodeSize([1, LEVEL])
    .separation((a, b) => (boxWidth(a.data) + boxWidth(b.data)) / 2 + SIBLING_GAP)(hierarchy(data));
  const place = (node: Node): Point => [(node.x ?? 0) - boxWidth(node.data) / 2, node.y ?? 0];
  return framed(root, place, (from, to, parent, child) =>
    linkVertical()({
      source: [from[0] + boxWidth(parent) / 2, from[1] + BOX_HEIGHT / 2],
      target: [to[0] + boxWidth(child) / 2, to[1] - BOX_HEIGHT / 2],
    }),
  );
}

/** Moves the placed nodes into a frame that starts at the origin, and joins them. */
function framed(
  root: Node,
  place: (node: Node) => Point,
  join: (from: Point, to: Point, parent: Box, child: Box) => string | null,
): TreeLayout {
  const all = root.descendants();
  const shiftX = MARGIN - Math.min(...all.map((node) => place(node)[0]));
  const shiftY = MARGIN + BOX_HEIGHT / 2 - Math.min(...all.map((node) => place(node)[1]));
  const at = (node: Node): Point => [place(node)[0] + shiftX, place(node)[1] + shiftY];
  const nodes = all.map((node) => ({ box: node.data, x: at(node)[0], y: at(node)[1] }));
  return {
    width: (max(nodes, ({ box, x }) => x + boxWidth(box)) ?? 0) + MARGIN,
    height: (max(nodes, ({ y }) => y) ?? 0) + BOX_HEIGHT / 2 + MARGIN,
    nodes,
    edges: root.links().map(({ source, target }) => ({
      path: join(at(source), at(target), source.data, target.data) ?? '',
      strong: Boolean(source.data.strong && target.data.strong),
    })),
  };
}
