import { Extender } from './extension.ts';
import type { Forest } from './forest.ts';
import { IntList } from './int-list.ts';
import { stepsOf, type Tree } from './tree.ts';

/** A trie over the steps of patterns, so that those with a common beginning are matched together. */
export interface Branch<Item> {
  /** Those whose pattern ends here. */
  items: Item[];
  /** By climb, then by label. */
  next: (Map<string, Branch<Item>> | undefined)[];
}

export function trieOf<Item extends { pattern: Tree }>(items: Iterable<Item>): Branch<Item> {
  const trunk: Branch<Item> = { items: [], next: [] };
  for (const item of items) {
    let branch = trunk;
    for (const { climb, label } of stepsOf(item.pattern)) {
      const byLabel = (branch.next[climb] ??= new Map<string, Branch<Item>>());
      branch = byLabel.get(label) ?? { items: [], next: [] };
      byLabel.set(label, branch);
    }
    branch.items.push(item);
  }
  return trunk;
}

/** A branch to visit, whose pattern ends at the nodes that lie between two places of the matcher's stack. */
interface Visit<Item> {
  branch: Branch<Item>;
  from: number;
  to: number;
}

/**
 * Finds given patterns in a forest, through an index from each label to its nodes. All lists of nodes
 * share a few arrays, since for a short text making typed arrays would cost more than matching.
 */
export class Matcher {
  private readonly extender: Extender;
  /** The nodes in the order of their labels, and the range of each label among them. */
  private nodes: Int32Array = new Int32Array();
  private readonly ranges = new Map<string, { from: number; to: number }>();
  /** A bit for each node of the forest: whether it is among the extender's candidates. */
  private readonly marks: Int32Array;
  private readonly stack = new IntList();
  private readonly trees: Int32Array;

  constructor(forest: Forest, extender = new Extender(forest)) {
    this.extender = extender;
    this.marks = new Int32Array((forest.label.length >>> 5) + 1);
    this.trees = new Int32Array(forest.size);
    extender.start();
    extender.forEach((label, nodes, from, to) => {
      this.nodes = nodes;
      this.ranges.set(forest.labels[label], { from, to });
    });
  }

  /** Each item whose pattern occurs in the forest, with the trees that hold it. Copy those to keep them. */
  *matches<Item>(trunk: Branch<Item>): Generator<[Item, Int32Array]> {
    const { extender, stack, trees } = this;
    const pending: Visit<Item>[] = [];
    stack.length = 0;
    extender.start();
    if (trunk.next[0]) this.follow(trunk.next[0], pending);
    for (let visit = pending.pop(); visit; visit = pending.pop()) {
      const { branch, from, to } = visit;
      for (const item of branch.items)
        yield [item, trees.subarray(0, extender.treesOf(stack.items, from, to, trees))];
      if (branch.next.length > 0) extender.take(stack.view(from, to));
      stack.length = from;
      for (let climb = 0; climb < branch.next.length; climb++) {
        const byLabel = branch.next[climb];
        if (climb > 0) extender.climb();
        else if (byLabel) extender.descend();
        if (byLabel && extender.runs.length > 0) this.follow(byLabel, pending);
      }
    }
  }

  private follow<Item>(byLabel: Map<string, Branch<Item>>, pending: Visit<Item>[]): void {
    const { stack } = this;
    this.toggleMarks();
    for (const [label, branch] of byLabel) {
      const range = this.ranges.get(label);
      const from = stack.length;
      if (range) this.pushMarked(range.from, range.to);
      if (stack.length > from) pending.push({ branch, from, to: stack.length });
    }
    this.toggleMarks();
  }

  private toggleMarks(): void {
    const { marks } = this;
    const { items: runs, length } = this.extender.runs;
    for (let at = 0; at < length; at += 2) {
      const from = runs[at];
      const to = runs[at + 1];
      // Flip all from the start of the run to the end of its last word, then flip back what lies past it.
      marks[from >>> 5] ^= -1 << from;
      for (let word = (from >>> 5) + 1; word <= to >>> 5; word++) marks[word] ^= -1;
      marks[to >>> 5] ^= -1 << to;
    }
  }

  private pushMarked(from: number, to: number): void {
    const { marks, nodes, stack } = this;
    let length = stack.length;
    const kept = stack.resize(length + to - from);
    for (let at = from; at < to; at++) {
      const node = (kept[length] = nodes[at]);
      length += (marks[node >>> 5] >>> node) & 1;
    }
    stack.length = length;
  }
}
