import type { ByClass, CoverSums } from './cover-sums.ts';
import { IntList } from './int-list.ts';
import type { Bud, Lattice } from './lattice.ts';
import { precedes } from './pattern.ts';
import type { WatchList } from './watch-list.ts';

/** Gains that differ by less than this are tied. */
export const TOLERANCE = 1e-12;

/** The work on the lattice after which a search pauses: a few milliseconds. */
const WORK_PER_STEP = 200_000;

/** The watch list takes covers of this share of the weight that would matter now. */
const WATCH_SHARE = 0.6;

/**
 * Branch and bound for the pattern of largest absolute gain, 2(P - N) - B, where P and N weigh the positive
 * and negative trees that hold it, and B is all the positive weight less all the negative. Neither a pattern
 * nor its extensions gain more than max(2P - B, 2N + B), so a bud is extended only once that reaches the best.
 *
 * Most covers are far too light to reach it. A round looks only at the watch list of the others.
 */
export class Search {
  private readonly lattice: Lattice;
  private readonly covers: CoverSums;
  private readonly list: WatchList;
  private readonly scales: ByClass;

  private queue: Bud[] = [];
  private next = 0;
  private balance = 0;
  private gain = 0;
  /** The covers that were as good as the best at their time, and so may tie with it. */
  private readonly contenders = new IntList();
  private best = -1;

  /** The weight of a tree is that in `covers` times its class's scale, as they are when a search begins. */
  constructor(lattice: Lattice, covers: CoverSums, list: WatchList, scales: ByClass) {
    this.list = list;
    this.lattice = lattice;
    this.covers = covers;
    this.scales = scales;
  }

  /** Works for a moment, and gives the best cover once it is known. The next call starts a new search. */
  advance(): number | 'unfinished' | 'none' {
    const { lattice, list } = this;
    if (this.next === this.queue.length) this.begin();
    const { queue } = this;
    const pause = lattice.work + WORK_PER_STEP;
    while (this.next < queue.length) {
      if (lattice.work > pause) return 'unfinished';
      const bud = queue[this.next++];
      if (!this.isPromising(bud)) continue;
      const known = list.watched.length;
      lattice.extend(bud, queue);
      list.admitNew();
      this.rate(known);
    }
    this.breakTies();
    return this.best < 0 ? 'none' : this.best;
  }

  private begin(): void {
    const { covers, list, scales } = this;
    this.balance = scales[1] * covers.totals[1] - scales[0] * covers.totals[0];
    this.gain = 0;
    this.best = -1;
    this.contenders.length = 0;
    list.admitNew();
    this.rate(0);
    const negative = this.leastWeight(0);
    const positive = this.leastWeight(1);
    if (!list.holdsAll(negative, positive)) {
      const least = Math.min(negative * scales[0], positive * scales[1]);
      const floor = least > 0 ? WATCH_SHARE * least : -Infinity;
      list.renew(floor / scales[0], floor / scales[1]);
      this.rate(0);
    }
    this.queueBuds();
  }

  /** The weight of one class that a cover needs for its bound to reach the best gain. */
  private leastWeight(side: number): number {
    return (this.gain - TOLERANCE + (2 * side - 1) * this.balance) / (2 * this.scales[side]);
  }

  private rate(from: number): void {
    const { balance } = this;
    const { items: watched, length } = this.list.watched;
    const negative = this.covers.sums[0];
    const positive = this.covers.sums[1];
    const negativeScale = 2 * this.scales[0];
    const positiveScale = 2 * this.scales[1];
    let floor = this.gain - TOLERANCE;
    for (let at = from; at < length; at++) {
      const cover = watched[at];
      const gain = Math.abs(positiveScale * positive[cover] - negativeScale * negative[cover] - balance);
      if (gain >= floor) floor = this.contend(cover, gain);
    }
  }

  private contend(cover: number, gain: number): number {
    if (gain > this.gain + TOLERANCE) this.contenders.length = 0;
    this.contenders.push(cover);
    if (gain > this.gain) {
      this.gain = gain;
      this.best = cover;
    }
    return this.gain - TOLERANCE;
  }

  private queueBuds(): void {
    const { items: watched, length } = this.list.watched;
    const negative = this.covers.sums[0];
    const positive = this.covers.sums[1];
    const open = this.lattice.open.items;
    const leastNegative = this.leastWeight(0);
    const leastPositive = this.leastWeight(1);
    const queue: Bud[] = [];
    for (let at = 0; at < length; at++) {
      const cover = watched[at];
      const reaches = Number(negative[cover] >= leastNegative) | Number(positive[cover] >= leastPositive);
      if ((reaches & open[cover]) === 0) continue;
      for (let bud = this.lattice.waiting[cover]; bud; bud = bud.next) if (!bud.extended) queue.push(bud);
    }
    this.queue = queue.sort((a, b) => a.size - b.size);
    this.next = 0;
  }

  private isPromising({ cover, size }: Bud): boolean {
    const { sums } = this.covers;
    const bound = Math.max(
      2 * this.scales[1] * sums[1][cover] - this.balance,
      2 * this.scales[0] * sums[0][cover] + this.balance,
    );
    if (!(bound >= this.gain - TOLERANCE)) return false;
    if (bound > this.gain + TOLERANCE) return true;
    // An extension that can only tie wins by being no larger.
    this.breakTies();
    return this.best < 0 || size < this.lattice.names[this.best].size;
  }

  private breakTies(): void {
    const { names } = this.lattice;
    const { items: contenders, length } = this.contenders;
    for (let at = 0; at < length; at++) {
      if (this.best < 0 || precedes(names[contenders[at]], names[this.best])) this.best = contenders[at];
    }
  }
}
