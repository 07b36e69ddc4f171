import type { ByClass, CoverSums } from './cover-sums.ts';
import { IntList } from './int-list.ts';
import { EXTENDED, type Lattice } from './lattice.ts';
import { precedes } from './pattern.ts';
import type { WatchList } from './watch-list.ts';

/** Gains that differ by less than this are tied. */
export const TOLERANCE = 1e-12;

/** The work on the lattice after which a search pauses: a few milliseconds. */
const WORK_PER_STEP = 200_000;

/** The watch list takes covers of this share of the weight that would matter now. */
const WATCH_SHARE = 0.65;

/**
 * Branch and bound for the pattern of largest absolute gain, 2(P - N) - B, where P and N weigh the positive
 * and negative trees that hold it, and B is all the positive weight less all the negative. Neither a pattern
 * nor its extensions gain more than max(2P - B, 2N + B), so a bud is extended only once that reaches the best.
 */
export class Search {
  private readonly lattice: Lattice;
  private readonly sums: CoverSums;
  private readonly watched: WatchList;
  private readonly scales: ByClass;

  private balance = NaN;
  private gain = NaN;
  /** The covers that tie for that gain, and the fewest nodes among their patterns. */
  private readonly leaders = new IntList();
  private leastSize = 0;
  private readonly queue = new IntList();
  private next = 0;

  /** The weight of a tree is that in `sums` times its class's scale, as they are when a search begins. */
  constructor(lattice: Lattice, sums: CoverSums, watched: WatchList, scales: ByClass) {
    this.lattice = lattice;
    this.sums = sums;
    this.watched = watched;
    this.scales = scales;
  }

  /** Works for a moment, and gives the best cover once it is known. The next call starts a new search. */
  advance(): number | 'unfinished' | 'none' {
    const { lattice, queue } = this;
    if (this.next === queue.length) this.begin();
    const pause = lattice.work + WORK_PER_STEP;
    while (this.next < queue.length) {
      if (lattice.work > pause) return 'unfinished';
      const bud = queue.items[this.next++];
      if (this.isPromising(bud)) this.extend(bud);
    }
    return this.best() ?? 'none';
  }

  private begin(): void {
    const { sums, watched, scales } = this;
    this.balance = scales[1] * sums.totals[1] - scales[0] * sums.totals[0];
    this.gain = this.leaders.length = this.queue.length = this.next = 0;
    watched.admitNew();
    this.rateCovers(0);
    const least = this.leastWeights();
    if (!watched.holdsAll(least)) {
      const share = Math.min(least[0] * scales[0], least[1] * scales[1]);
      const floor = share > 0 ? WATCH_SHARE * share : -Infinity;
      watched.renew([floor / scales[0], floor / scales[1]]);
      this.rateCovers(0);
    }
    this.queueBuds(0);
  }

  private extend(bud: number): void {
    const { watched } = this;
    const knownCovers = watched.covers.length;
    const knownBuds = watched.buds.length;
    this.lattice.extend(bud);
    watched.admitNew();
    this.rateCovers(knownCovers);
    this.queueBuds(knownBuds);
  }

  /** The weight of either class that a cover needs for its bound to reach the best gain. */
  private leastWeights(): ByClass {
    const { gain, balance, scales } = this;
    return [(gain - TOLERANCE - balance) / (2 * scales[0]), (gain - TOLERANCE + balance) / (2 * scales[1])];
  }

  private rateCovers(from: number): void {
    const { balance } = this;
    const { items: covers, length } = this.watched.covers;
    const { negative, positive } = this.sums;
    const negativeScale = 2 * this.scales[0];
    const positiveScale = 2 * this.scales[1];
    let floor = this.gain - TOLERANCE;
    for (let at = from; at < length; at++) {
      const cover = covers[at];
      const gain = Math.abs(positiveScale * positive[cover] - negativeScale * negative[cover] - balance);
      if (!(gain >= floor)) continue;
      this.addLeader(cover, gain);
      floor = this.gain - TOLERANCE;
    }
  }

  private addLeader(cover: number, gain: number): void {
    const { leaders } = this;
    const { size } = this.lattice.names[cover];
    if (gain > this.gain + TOLERANCE) leaders.length = 0;
    if (leaders.length === 0 || size < this.leastSize) this.leastSize = size;
    leaders.push(cover);
    this.gain = Math.max(this.gain, gain);
  }

  private queueBuds(from: number): void {
    const { items: buds, length } = this.watched.buds;
    const { negative, positive } = this.sums;
    const { queue } = this;
    const waiting = this.lattice.waiting.items;
    const least = this.leastWeights();
    for (let at = from; at < length; at++) {
      const cover = waiting[buds[at]];
      if (cover !== EXTENDED && (negative[cover] >= least[0] || positive[cover] >= least[1]))
        queue.push(buds[at]);
    }
  }

  private isPromising(bud: number): boolean {
    const { cover, pattern } = this.lattice.buds[bud];
    const bound = Math.max(
      2 * this.scales[1] * this.sums.positive[cover] - this.balance,
      2 * this.scales[0] * this.sums.negative[cover] + this.balance,
    );
    if (Math.abs(bound - this.gain) > TOLERANCE) return bound > this.gain;
    // An extension that can only tie wins by being no larger.
    return this.leaders.length === 0 || pattern.size < this.leastSize;
  }

  private best(): number | undefined {
    const { names } = this.lattice;
    const { items: leaders, length } = this.leaders;
    let best = leaders[0];
    for (let at = 1; at < length; at++) if (precedes(names[leaders[at]], names[best])) best = leaders[at];
    return length > 0 ? best : undefined;
  }
}
