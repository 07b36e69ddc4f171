import type { ByClass, CoverSums } from './cover-sums.ts';
import type { Bud, Lattice } from './lattice.ts';
import { precedes } from './pattern.ts';

/** Gains that differ by less than this are tied. */
export const TOLERANCE = 1e-12;

/** The work on the lattice after which a search pauses: a few milliseconds. */
const WORK_PER_STEP = 200_000;

/**
 * Branch and bound for the pattern of largest absolute gain, 2(P - N) - B, where P and N weigh the positive
 * and negative trees that hold it, and B is all the positive weight less all the negative. No extension
 * of a pattern gains more than max(2P - B, 2N + B), so a bud is extended only once that reaches the best.
 */
export class Search {
  /** The best cover so far, or -1 if none has enough support. */
  best = -1;
  private gain = 0;
  private readonly lattice: Lattice;
  private readonly covers: CoverSums;
  private readonly negativeScale: number;
  private readonly positiveScale: number;
  private readonly balance: number;
  private readonly queue: Bud[] = [];
  private next = 0;
  /** The covers that were as good as the best at their time, and so may tie with it. */
  private readonly contenders: number[] = [];

  /** The weight of a tree is that in `covers` times its class's scale. */
  constructor(lattice: Lattice, covers: CoverSums, scales: ByClass) {
    this.lattice = lattice;
    this.covers = covers;
    this.negativeScale = 2 * scales[0];
    this.positiveScale = 2 * scales[1];
    this.balance = scales[1] * covers.totals[1] - scales[0] * covers.totals[0];
    while (covers.size < lattice.covers.size) covers.adopt();
    this.rate(0, covers.size);
    this.queueBuds();
  }

  /** Works for a moment, and tells whether `best` is now final. */
  advance(): boolean {
    const { lattice, covers, queue } = this;
    const pause = lattice.work + WORK_PER_STEP;
    while (this.next < queue.length && lattice.work < pause) {
      const bud = queue[this.next++];
      if (!this.isPromising(bud)) continue;
      const known = covers.size;
      lattice.extend(bud, queue);
      while (covers.size < lattice.covers.size) covers.adopt();
      this.rate(known, covers.size);
    }
    this.breakTies();
    return this.next === queue.length;
  }

  private gainOf(cover: number): number {
    const { sums } = this.covers;
    return Math.abs(this.positiveScale * sums[1][cover] - this.negativeScale * sums[0][cover] - this.balance);
  }

  private rate(from: number, to: number): void {
    const { negativeScale, positiveScale, balance, contenders } = this;
    const negative = this.covers.sums[0];
    const positive = this.covers.sums[1];
    let floor = this.gain - TOLERANCE;
    for (let cover = from; cover < to; cover++) {
      const gain = Math.abs(positiveScale * positive[cover] - negativeScale * negative[cover] - balance);
      if (!(gain >= floor)) continue;
      contenders.push(cover);
      if (gain <= this.gain) continue;
      this.gain = gain;
      this.best = cover;
      floor = gain - TOLERANCE;
    }
  }

  private queueBuds(): void {
    const negative = this.covers.sums[0];
    const positive = this.covers.sums[1];
    const open = this.lattice.open.items;
    const leastNegative = (this.gain - TOLERANCE - this.balance) / this.negativeScale;
    const leastPositive = (this.gain - TOLERANCE + this.balance) / this.positiveScale;
    for (let cover = 0, count = this.covers.size; cover < count; cover++) {
      if (!(open[cover] * negative[cover] >= leastNegative || open[cover] * positive[cover] >= leastPositive))
        continue;
      for (let bud = this.lattice.waiting[cover]; bud; bud = bud.next)
        if (!bud.extended) this.queue.push(bud);
    }
    if (this.queue.length > 1) this.queue.sort((a, b) => a.size - b.size);
  }

  private isPromising({ cover, size }: Bud): boolean {
    const { sums } = this.covers;
    const bound = Math.max(
      this.positiveScale * sums[1][cover] - this.balance,
      this.negativeScale * sums[0][cover] + this.balance,
    );
    if (!(bound >= this.gain - TOLERANCE)) return false;
    // An extension that can only tie wins by being no larger.
    return bound > this.gain + TOLERANCE || this.best < 0 || size < this.lattice.names[this.best].size;
  }

  private breakTies(): void {
    const { names } = this.lattice;
    for (const cover of this.contenders) {
      const tied = this.gainOf(cover) >= this.gain - TOLERANCE;
      if (tied && (this.best < 0 || precedes(names[cover], names[this.best]))) this.best = cover;
    }
  }
}
