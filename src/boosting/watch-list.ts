import type { ByClass, CoverSums } from './cover-sums.ts';
import { IntList } from './int-list.ts';
import { EXTENDED, type Lattice } from './lattice.ts';

/** A list is renewed after this many changes, to shed the covers that have grown light. */
const MOST_CHANGES = 100;

/**
 * The covers and the waiting buds that are heavy enough to matter. The others were lighter than a floor
 * when the list was made, and cannot have grown by a greater factor than some tree has.
 */
export class WatchList {
  readonly covers = new IntList();
  readonly buds = new IntList();
  private readonly lattice: Lattice;
  private readonly sums: CoverSums;
  private readonly floors = new Float64Array(2);
  private readonly growth = new Float64Array(2);
  /** For each tree, its weight when the list was made. */
  private readonly snapshot: Float64Array;
  private seenCovers = 0;
  private seenBuds = 0;
  private changes = MOST_CHANGES;

  constructor(lattice: Lattice, sums: CoverSums) {
    this.lattice = lattice;
    this.sums = sums;
    this.snapshot = new Float64Array(sums.weights.length);
  }

  /** Whether everything that has either of these weights is surely on the list. */
  holdsAll(least: ByClass): boolean {
    const { floors, growth } = this;
    return (
      this.changes < MOST_CHANGES && floors[0] * growth[0] <= least[0] && floors[1] * growth[1] <= least[1]
    );
  }

  renew(floors: ByClass): void {
    this.floors.set(floors);
    this.growth.fill(1);
    this.snapshot.set(this.sums.weights);
    this.changes = 0;
    this.listCovers();
    this.listBuds();
  }

  expire(): void {
    this.changes = MOST_CHANGES;
  }

  /** Sums what the lattice has gained, and watches it. */
  admitNew(): void {
    this.sums.adoptNew();
    while (this.seenCovers < this.sums.size) this.covers.push(this.seenCovers++);
    while (this.seenBuds < this.lattice.buds.length) this.buds.push(this.seenBuds++);
  }

  /** Takes note that the weights of these trees have changed. */
  update(changed: Int32Array): void {
    const { growth, snapshot } = this;
    const { weights, classes } = this.sums;
    this.changes++;
    for (let at = 0; at < changed.length; at++) {
      const tree = changed[at];
      if (weights[tree] > growth[classes[tree]] * snapshot[tree])
        growth[classes[tree]] = weights[tree] / snapshot[tree];
    }
  }

  private listCovers(): void {
    const { negative, positive } = this.sums;
    const [negativeFloor, positiveFloor] = this.floors;
    const { covers, seenCovers } = this;
    covers.length = 0;
    for (let cover = 0; cover < seenCovers; cover++) {
      if (negative[cover] >= negativeFloor || positive[cover] >= positiveFloor) covers.push(cover);
    }
  }

  private listBuds(): void {
    const { negative, positive } = this.sums;
    const [negativeFloor, positiveFloor] = this.floors;
    const waiting = this.lattice.waiting.items;
    const { buds, seenBuds } = this;
    buds.length = 0;
    for (let bud = 0; bud < seenBuds; bud++) {
      const cover = waiting[bud];
      if (cover !== EXTENDED && (negative[cover] >= negativeFloor || positive[cover] >= positiveFloor))
        buds.push(bud);
    }
  }
}
