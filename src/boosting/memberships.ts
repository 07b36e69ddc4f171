import type { Forest } from './forest.ts';
import { IntList } from './int-list.ts';

const FIRST_ROOM_PER_NODE = 3;

/** For each tree, the covers that it is in: growing lists that share one array. */
export class Memberships {
  private readonly covers = new IntList();
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private readonly limits: Int32Array;

  constructor({ roots, size }: Forest) {
    const bounds = roots.map((root) => FIRST_ROOM_PER_NODE * root);
    this.starts = bounds.slice(0, size);
    this.ends = bounds.slice(0, size);
    this.limits = bounds.slice(1);
    this.covers.resize(bounds[size]);
  }

  add(cover: number, trees: Int32Array, count: number): void {
    const { ends, limits } = this;
    for (let at = 0; at < count; at++) {
      const tree = trees[at];
      if (ends[tree] === limits[tree]) this.move(tree);
      this.covers.items[ends[tree]++] = cover;
    }
  }

  /** Adds the amount to the sum of each cover that the tree is in. */
  spread(tree: number, amount: number, sums: Float64Array): void {
    const covers = this.covers.items;
    const end = this.ends[tree];
    let at = this.starts[tree];
    // The learner's hottest loop, and JavaScript engines do not unroll it themselves.
    for (; at + 3 < end; at += 4) {
      sums[covers[at]] += amount;
      sums[covers[at + 1]] += amount;
      sums[covers[at + 2]] += amount;
      sums[covers[at + 3]] += amount;
    }
    for (; at < end; at++) sums[covers[at]] += amount;
  }

  private move(tree: number): void {
    const start = this.covers.length;
    const length = this.ends[tree] - this.starts[tree];
    this.covers.resize(start + 2 * length).copyWithin(start, this.starts[tree], this.ends[tree]);
    this.starts[tree] = start;
    this.ends[tree] = start + length;
    this.limits[tree] = start + 2 * length;
  }
}
