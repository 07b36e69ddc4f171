import { InputError } from '../corpus/input-error.ts';
import { IntList, withRoom } from './int-list.ts';
import type { Tree } from './tree.ts';

/**
 * Many trees in eight bytes a node, as plain data that can be posted to a worker. Each tree's nodes lie
 * level by level, so the children of a node are adjacent, and follow those of the node before it.
 */
export interface Forest {
  /** The number of trees. */
  size: number;
  /** Each distinct label, in order of first appearance. */
  labels: string[];
  /** Where each tree's root is, and then the number of nodes. */
  roots: Int32Array;
  /** For each node, its index in `labels`. */
  label: Int32Array;
  /** For each node, how far back its parent is; 0 for a root. */
  up: Uint16Array;
  /** For each node, how far ahead its children end. */
  reach: Uint16Array;
}

const MOST_NODES = 0xffff;

export function firstChild({ up, reach }: Forest, node: number): number {
  return up[node] === 0 ? node + 1 : node - 1 + reach[node - 1];
}

/** Collects trees, given whole or as calls of `open` and `close` in the order of their brackets. */
export class ForestBuilder {
  private readonly labels: string[] = [];
  private readonly labelIds = new Map<string, number>();
  private readonly roots = new IntList();
  private label = new Int32Array(256);
  private up = new Uint16Array(256);
  private reach = new Uint16Array(256);
  private nodes = 0;

  // The tree in hand, in the order of its brackets.
  private readonly openedLabels = new IntList();
  private readonly openedDepths = new IntList();
  private depth = 0;
  private levels = new Int32Array(64);

  /** The number of finished trees. */
  get size(): number {
    return this.roots.length;
  }

  labelId(label: string): number {
    let id = this.labelIds.get(label);
    if (id === undefined) {
      id = this.labels.push(label) - 1;
      this.labelIds.set(label, id);
    }
    return id;
  }

  open(labelId: number): void {
    if (this.openedLabels.length === MOST_NODES) {
      throw new InputError({
        en: `Tree ${this.size + 1} has more than ${MOST_NODES} nodes. Split it or leave it out.`,
        ja: `${this.size + 1} 番目の木のノード数が上限の ${MOST_NODES} を超えています。分割するか、取り除いてください。`,
      });
    }
    this.openedLabels.push(labelId);
    this.openedDepths.push(this.depth++);
  }

  close(): void {
    if (--this.depth === 0) this.layOutTree();
  }

  add(tree: Tree): void {
    this.open(this.labelId(tree.label));
    for (const child of tree.children) this.add(child);
    this.close();
  }

  /** Appends all the trees of another forest. */
  addForest(forest: Forest): void {
    const ids = forest.labels.map((label) => this.labelId(label));
    const shift = this.claim(forest.label.length);
    for (let tree = 0; tree < forest.size; tree++) this.roots.push(shift + forest.roots[tree]);
    for (let node = 0; node < forest.label.length; node++) this.label[shift + node] = ids[forest.label[node]];
    this.up.set(forest.up, shift);
    this.reach.set(forest.reach, shift);
  }

  build(): Forest {
    const roots = new Int32Array(this.size + 1).fill(this.nodes);
    roots.set(this.roots.view());
    return {
      size: this.size,
      labels: [...this.labels],
      roots,
      label: this.label.slice(0, this.nodes),
      up: this.up.slice(0, this.nodes),
      reach: this.reach.slice(0, this.nodes),
    };
  }

  /** Makes room for more nodes, and returns the place of the first. */
  private claim(nodes: number): number {
    const first = this.nodes;
    this.nodes += nodes;
    if (this.nodes > this.label.length) {
      this.label = withRoom(this.label, this.nodes);
      this.up = withRoom(this.up, this.nodes);
      this.reach = withRoom(this.reach, this.nodes);
    }
    return first;
  }

  /** A counting sort by depth, in which `next[depth]` is the next free place of that level. */
  private layOutTree(): void {
    const count = this.openedLabels.length;
    const labels = this.openedLabels.items;
    const depths = this.openedDepths.items;
    const root = this.claim(count);
    this.roots.push(root);
    const next = (this.levels = withRoom(this.levels, count + 1)).fill(0, 0, count + 1);
    for (let at = 0; at < count; at++) next[depths[at] + 1]++;
    next[0] = root;
    for (let depth = 1; next[depth - 1] < this.nodes; depth++) next[depth] += next[depth - 1];

    const { label, up, reach } = this;
    for (let at = 0; at < count; at++) {
      const depth = depths[at];
      const node = next[depth]++;
      label[node] = labels[at];
      reach[node] = next[depth + 1] - node;
      if (depth === 0) continue;
      const parent = next[depth - 1] - 1;
      up[node] = node - parent;
      reach[parent]++;
    }
    this.openedLabels.length = this.openedDepths.length = 0;
  }
}

export function forestOf(trees: Iterable<Tree>): Forest {
  const builder = new ForestBuilder();
  for (const tree of trees) builder.add(tree);
  return builder.build();
}
