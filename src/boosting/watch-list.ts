import type { ByClass, CoverSums } from './cover-sums.ts';
import { IntList } from './int-list.ts';

/** A list is renewed after this many changes, to shed the covers that have grown light. */
const MOST_CHANGES = 100;

/**
 * The covers that are heavy enough to matter. The others were lighter than a floor when the list was made,
 * and cannot have grown by a greater factor than some tree has.
 */
export class WatchList {
  readonly watched = new IntList();
  private readonly covers: CoverSums;
  private readonly floors: ByClass = [0, 0];
  private readonly growth = new Float64Array(2);
  /** For each tree, its weight when the list was made. */
  private readonly snapshot: Float64Array;
  private seen = 0;
  private changes = 0;

  constructor(covers: CoverSums) {
    this.covers = covers;
    this.snapshot = new Float64Array(covers.weights.length);
    this.expire();
  }

  /** Whether every cover that has either of these weights is surely on the list. */
  holdsAll(negative: number, positive: number): boolean {
    const { floors, growth } = this;
    return (
      this.changes < MOST_CHANGES && floors[0] * growth[0] <= negative && floors[1] * growth[1] <= positive
    );
  }

  renew(negativeFloor: number, positiveFloor: number): void {
    const { size, sums, weights } = this.covers;
    const negative = sums[0];
    const positive = sums[1];
    const watched = this.watched.resize(size);
    let length = 0;
    for (let cover = 0; cover < size; cover++) {
      watched[length] = cover;
      length += Number(negative[cover] >= negativeFloor) | Number(positive[cover] >= positiveFloor);
    }
    this.watched.length = length;
    this.floors[0] = negativeFloor;
    this.floors[1] = positiveFloor;
    this.snapshot.set(weights);
    this.growth.fill(1);
    this.seen = size;
    this.changes = 0;
  }

  expire(): void {
    this.changes = MOST_CHANGES;
  }

  /** Sums the covers that the lattice has gained, and watches them. */
  admitNew(): void {
    this.covers.adoptNew();
    while (this.seen < this.covers.size) this.watched.push(this.seen++);
  }

  /** Takes note that the weights of these trees have changed. */
  update(changed: Int32Array): void {
    const { growth, snapshot } = this;
    const { weights, classes } = this.covers;
    for (let at = 0; at < changed.length; at++) {
      const tree = changed[at];
      if (weights[tree] > growth[classes[tree]] * snapshot[tree])
        growth[classes[tree]] = weights[tree] / snapshot[tree];
    }
    this.changes++;
  }
}
