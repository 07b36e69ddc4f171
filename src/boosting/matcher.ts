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

/** Finds given patterns in a forest, through an index from each label to its nodes. */
export class Matcher {
  private readonly extender: Extender;
  private readonly nodesByLabel = new Map<string, Int32Array>();
  /** A bit for each node of the forest: whether it is among the extender's candidates. */
  private readonly marks: Int32Array;
  private readonly scratch = new IntList();

  constructor(forest: Forest, extender = new Extender(forest)) {
    this.extender = extender;
    this.marks = new Int32Array((forest.label.length >>> 5) + 1);
    extender.start();
    extender.forEach((label, nodes, from, to) =>
      this.nodesByLabel.set(forest.labels[label], nodes.slice(from, to)),
    );
  }

  /** Each item whose pattern occurs in the forest, with the trees that hold it. */
  *matches<Item>(trunk: Branch<Item>): Generator<[Item, Int32Array]> {
    const { extender } = this;
    const pending: [Branch<Item>, Int32Array][] = [];
    for (const [label, ends] of this.nodesByLabel) {
      const branch = trunk.next.at(0)?.get(label);
      if (branch) pending.push([branch, ends]);
    }
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [branch, ends] = next;
      for (const item of branch.items) yield [item, this.treesOf(ends)];
      if (branch.next.length > 0) extender.take(ends);
      for (let climb = 0; climb < branch.next.length; climb++) {
        const byLabel = branch.next[climb];
        if (climb > 0) extender.climb();
        else if (byLabel) extender.descend();
        if (byLabel) this.follow(byLabel, pending);
      }
    }
  }

  private follow<Item>(byLabel: Map<string, Branch<Item>>, pending: [Branch<Item>, Int32Array][]): void {
    this.toggleMarks();
    for (const [label, branch] of byLabel) {
      const nodes = this.nodesByLabel.get(label);
      const ends = nodes && this.marked(nodes);
      if (ends) pending.push([branch, ends]);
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

  private marked(nodes: Int32Array): Int32Array | undefined {
    const { marks } = this;
    const kept = this.scratch.resize(nodes.length);
    let count = 0;
    for (let at = 0; at < nodes.length; at++) {
      const node = (kept[count] = nodes[at]);
      count += (marks[node >>> 5] >>> node) & 1;
    }
    return count > 0 ? kept.slice(0, count) : undefined;
  }

  private treesOf(ends: Int32Array): Int32Array {
    const trees = this.scratch.resize(ends.length);
    return trees.slice(0, this.extender.treesOf(ends, 0, ends.length, trees));
  }
}
