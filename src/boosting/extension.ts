import { firstChild, type Forest } from './forest.ts';
import { IntList, withRoom } from './int-list.ts';

/**
 * Where a pattern occurs: two numbers for each occurrence, the tree and the node that the pattern's last
 * node lands on, in rising order. With the depth of that last node, they settle all its extensions.
 */
export type Occurrences = Int32Array;

/** A pattern with one more node, which hangs `climb` steps above the last. */
export interface Extension {
  climb: number;
  label: number;
  occurrences: Occurrences;
}

/** Rightmost extension, which reaches every ordered tree exactly once, one node at a time. */
export class Extender {
  private readonly forest: Forest;
  /** Triples of a tree and a range of its nodes. */
  private readonly ranges = new IntList();
  private readonly counts: Int32Array;
  private parents = new Int32Array(64);

  constructor(forest: Forest) {
    this.forest = forest;
    this.counts = new Int32Array(forest.labels.length);
  }

  /** The patterns of one node, in all trees or in those given. */
  seeds(trees: Iterable<number> = this.forest.roots.subarray(1).keys()): Extension[] {
    const { roots } = this.forest;
    for (const tree of trees) this.addRange(tree, roots[tree], roots[tree + 1]);
    return this.groupByLabel(0, []);
  }

  extend(occurrences: Occurrences, depth: number): Extension[] {
    const { up, reach } = this.forest;
    const extensions: Extension[] = [];
    for (let at = 0; at < occurrences.length; at += 2) {
      const node = occurrences[at + 1];
      this.addRange(occurrences[at], firstChild(this.forest, node), node + reach[node]);
    }
    this.groupByLabel(0, extensions);

    const path = (this.parents = withRoom(this.parents, occurrences.length));
    path.set(occurrences);
    for (let climb = 1, length = occurrences.length; climb <= depth; climb++) {
      let kept = 0;
      for (let at = 0; at < length; at += 2) {
        const node = path[at + 1];
        const parent = node - up[node];
        // The later siblings of a later sibling are already there.
        if (kept > 0 && path[kept - 1] === parent) continue;
        this.addRange(path[at], node + 1, parent + reach[parent]);
        path[kept++] = path[at];
        path[kept++] = parent;
      }
      length = kept;
      this.groupByLabel(climb, extensions);
    }
    return extensions;
  }

  private addRange(tree: number, from: number, to: number): void {
    if (from === to) return;
    this.ranges.push(tree);
    this.ranges.push(from);
    this.ranges.push(to);
  }

  private groupByLabel(climb: number, extensions: Extension[]): Extension[] {
    const { counts } = this;
    const { label } = this.forest;
    const { items: ranges, length } = this.ranges;
    const seen: number[] = [];
    let total = 0;
    for (let at = 0; at < length; at += 3) {
      total += ranges[at + 2] - ranges[at + 1];
      for (let node = ranges[at + 1]; node < ranges[at + 2]; node++) {
        if (counts[label[node]]++ === 0) seen.push(label[node]);
      }
    }
    const grouped = new Int32Array(2 * total);
    let start = 0;
    for (const id of seen) {
      const end = start + 2 * counts[id];
      extensions.push({ climb, label: id, occurrences: grouped.subarray(start, end) });
      counts[id] = start;
      start = end;
    }
    for (let at = 0; at < length; at += 3) {
      for (let node = ranges[at + 1]; node < ranges[at + 2]; node++) {
        grouped[counts[label[node]]++] = ranges[at];
        grouped[counts[label[node]]++] = node;
      }
    }
    for (const id of seen) counts[id] = 0;
    this.ranges.length = 0;
    return extensions;
  }
}

/** The distinct trees among the occurrences. */
export function treesOf(occurrences: Occurrences): Int32Array {
  const trees = new Int32Array(occurrences.length / 2);
  let count = 0;
  for (let at = 0; at < occurrences.length; at += 2) {
    if (count === 0 || trees[count - 1] !== occurrences[at]) trees[count++] = occurrences[at];
  }
  return trees.subarray(0, count);
}
