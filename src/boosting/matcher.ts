import { Extender } from './extension.ts';
import type { Forest } from './forest.ts';
import { IntList } from './int-list.ts';
import { stepsOf, type Tree } from './tree.ts';

interface Branch<Item> {
  /** The number of the label that leads here. */
  label: number;
  /** Those whose pattern ends here. */
  items: Item[];
  /** By climb. */
  next: (Branch<Item>[] | undefined)[];
}

/** The steps of patterns, so that those with a common beginning are matched together. */
export interface Trie<Item> {
  trunk: Branch<Item>;
  labels: Map<string, number>;
}

export function trieOf<Item extends { pattern: Tree }>(items: Iterable<Item>): Trie<Item> {
  const trunk: Branch<Item> = { label: -1, items: [], next: [] };
  const labels = new Map<string, number>();
  const branches = new Map<string, Branch<Item>>();
  for (const item of items) {
    let [branch, path] = [trunk, ''];
    for (const step of stepsOf(item.pattern)) {
      const label = labels.get(step.label) ?? labels.size;
      labels.set(step.label, label);
      path += `${step.climb} ${label} `;
      let next = branches.get(path);
      if (!next) {
        branches.set(path, (next = { label, items: [], next: [] }));
        (branch.next[step.climb] ??= []).push(next);
      }
      branch = next;
    }
    branch.items.push(item);
  }
  return { trunk, labels };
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
  private readonly ranges: { label: string; from: number; to: number }[] = [];
  /** A bit for each node of the forest: whether it is among the extender's candidates. */
  private readonly marks: Int32Array;
  private readonly stack = new IntList();
  private readonly trees = new IntList();

  constructor(forest: Forest, extender = new Extender(forest)) {
    this.extender = extender;
    this.marks = new Int32Array((forest.label.length >>> 5) + 1);
    this.trees.resize(forest.size);
    extender.start();
    extender.forEach((label, nodes, from, to) => {
      this.nodes = nodes;
      this.ranges.push({ label: forest.labels[label], from, to });
    });
  }

  /** Each item whose pattern occurs in the forest, with the trees that hold it. Copy those to keep them. */
  *matches<Item>({ trunk, labels }: Trie<Item>): Generator<[Item, IntList]> {
    const { extender, stack, trees } = this;
    const bounds = this.boundsOf(labels);
    const pending: Visit<Item>[] = [];
    stack.length = 0;
    extender.start();
    if (trunk.next[0]) this.follow(trunk.next[0], bounds, pending);
    for (let visit = pending.pop(); visit; visit = pending.pop()) {
      const { branch, from, to } = visit;
      if (branch.items.length > 0) trees.length = extender.treesOf(stack.items, from, to, trees.items);
      for (const item of branch.items) yield [item, trees];
      if (branch.next.length > 0) extender.take(stack.items, from, to);
      stack.length = from;
      for (let climb = 0; climb < branch.next.length; climb++) {
        const branches = branch.next[climb];
        if (climb > 0) extender.climb();
        else if (branches) extender.descend();
        if (branches && extender.runs.length > 0) this.follow(branches, bounds, pending);
      }
    }
  }

  /** For each label of a trie, where its nodes start and end. */
  private boundsOf(labels: Map<string, number>): Int32Array {
    const bounds = new Int32Array(2 * labels.size);
    for (const { label, from, to } of this.ranges) {
      const number = labels.get(label);
      if (number === undefined) continue;
      bounds[2 * number] = from;
      bounds[2 * number + 1] = to;
    }
    return bounds;
  }

  private follow<Item>(branches: Branch<Item>[], bounds: Int32Array, pending: Visit<Item>[]): void {
    const { stack } = this;
    this.toggleMarks();
    for (const branch of branches) {
      const end = bounds[2 * branch.label + 1];
      if (end === 0) continue;
      const from = stack.length;
      this.pushMarked(bounds[2 * branch.label], end);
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
