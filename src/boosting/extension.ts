import { firstChild, type Forest } from './forest.ts';
import { IntList } from './int-list.ts';

/**
 * Rightmost extension, which reaches every ordered tree exactly once by adding one node at a time.
 *
 * A pattern's *ends* are the nodes of the forest that its last node lands on, in rising order. With the
 * depth of that node they settle all its extensions. The extender stands at one place where a node can
 * be added, and holds the forest's nodes that could fill it: the candidates.
 */
export class Extender {
  /** For each node, the tree that it is in. */
  readonly treeOf: Int32Array;
  /** The candidates, as the start and the end of each run of nodes. A run lies within one tree. */
  readonly runs = new IntList();
  private readonly forest: Forest;
  private readonly path = new IntList();
  private readonly grouped = new IntList();
  private readonly seenLabels: Int32Array;
  /** A number for each label, all zero between calls. */
  private readonly tally: Int32Array;

  constructor(forest: Forest) {
    this.forest = forest;
    this.tally = new Int32Array(forest.labels.length);
    this.seenLabels = new Int32Array(forest.labels.length);
    this.treeOf = new Int32Array(forest.label.length);
    for (let tree = 0; tree < forest.size; tree++) {
      this.treeOf.fill(tree, forest.roots[tree], forest.roots[tree + 1]);
    }
  }

  /** Stands where a pattern starts: at any node of these trees, or of all. */
  start(trees?: Int32Array): void {
    const { roots, size } = this.forest;
    const count = trees?.length ?? size;
    const runs = this.runs.resize(2 * count);
    for (let at = 0; at < count; at++) {
      const tree = trees ? trees[at] : at;
      runs[2 * at] = roots[tree];
      runs[2 * at + 1] = roots[tree + 1];
    }
  }

  /** Takes up the pattern with these ends. Then come `descend`, if wanted, and any calls of `climb`. */
  take(ends: Int32Array, from = 0, to = ends.length): void {
    const path = this.path.resize(to - from);
    for (let at = from; at < to; at++) path[at - from] = ends[at];
  }

  /** Stands below the pattern's last node. */
  descend(): void {
    const { forest } = this;
    const { items: ends, length: count } = this.path;
    const runs = this.runs.resize(2 * count);
    let length = 0;
    for (let at = 0; at < count; at++) {
      const node = ends[at];
      runs[length] = firstChild(forest, node);
      runs[length + 1] = node + forest.reach[node];
      if (runs[length] < runs[length + 1]) length += 2;
    }
    this.runs.length = length;
  }

  /** Moves one level up the pattern, which must have such a level: to the later siblings. */
  climb(): void {
    const { up, reach } = this.forest;
    const { items: path, length: count } = this.path;
    const runs = this.runs.resize(2 * count);
    let length = 0;
    let parents = 0;
    for (let at = 0; at < count; at++) {
      const node = path[at];
      const parent = node - up[node];
      // The later siblings of a later sibling are already in the run.
      if (parents > 0 && path[parents - 1] === parent) continue;
      path[parents++] = parent;
      runs[length] = node + 1;
      runs[length + 1] = parent + reach[parent];
      if (runs[length] < runs[length + 1]) length += 2;
    }
    this.path.length = parents;
    this.runs.length = length;
  }

  /**
   * Visits every extension here, whose ends are `nodes[from..to)` for the length of the call. Where the
   * candidates are all the nodes of the forest, the array is new and the visitor may keep it.
   */
  forEach(visit: (label: number, nodes: Int32Array, from: number, to: number) => void): void {
    const { tally, seenLabels } = this;
    const distinct = this.countLabels();
    let total = 0;
    for (let at = 0; at < distinct; at++) {
      const count = tally[seenLabels[at]];
      tally[seenLabels[at]] = total;
      total += count;
    }
    const nodes = total === this.treeOf.length ? new Int32Array(total) : this.grouped.resize(total);
    this.scatter(nodes);
    for (let at = 0, from = 0; at < distinct; at++) {
      const label = seenLabels[at];
      const to = tally[label];
      tally[label] = 0;
      visit(label, nodes, from, to);
      from = to;
    }
  }

  /** Fills `trees` with the distinct trees that hold `nodes[from..to)`, and returns how many. */
  treesOf(nodes: Int32Array, from: number, to: number, trees: Int32Array): number {
    const { treeOf } = this;
    let count = 0;
    for (let at = from, previous = -1; at < to; at++) {
      const tree = treeOf[nodes[at]];
      if (tree !== previous) trees[count++] = previous = tree;
    }
    return count;
  }

  private countLabels(): number {
    const { tally, seenLabels } = this;
    const { label } = this.forest;
    const { items: runs, length } = this.runs;
    let distinct = 0;
    for (let at = 0; at < length; at += 2) {
      for (let node = runs[at], end = runs[at + 1]; node < end; node++) {
        if (tally[label[node]]++ === 0) seenLabels[distinct++] = label[node];
      }
    }
    return distinct;
  }

  private scatter(nodes: Int32Array): void {
    const { tally } = this;
    const { label } = this.forest;
    const { items: runs, length } = this.runs;
    for (let at = 0; at < length; at += 2) {
      for (let node = runs[at], end = runs[at + 1]; node < end; node++) nodes[tally[label[node]]++] = node;
    }
  }
}
