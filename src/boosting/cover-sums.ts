import { withRoom } from './int-list.ts';
import type { Lattice } from './lattice.ts';
import type { Examples } from './training.ts';

/** A number for the negative class and one for the positive, so that a class can be the index. */
export type ByClass<T = number> = [negative: T, positive: T];

/** A change to more than one tree in this many goes through the remembered part. */
const LARGE_CHANGE = 20;

/**
 * The weight of each tree, and for each cover of a lattice the sum of those weights by class, kept in
 * step by passing on only what changes.
 *
 * Arc-GV often picks one frequent pattern, or near copies of it, many times running. So the share of each
 * sum that is owed to the trees of the last large change is remembered, as the *part*. To make that change
 * again costs one pass over the covers, and to make a like one costs only the difference more.
 */
export class CoverSums {
  /** For each cover. NaN, which loses every comparison, for one with too little support. */
  negative = new Float64Array(1024);
  positive = new Float64Array(1024);
  /** The number of covers summed so far. */
  size = 0;
  readonly weights: Float64Array;
  readonly classes: Uint8Array;
  readonly totals: ByClass = [0, 0];
  /** The sum of the magnitudes that were rounded since the last recount: errors are 1e-16 of this. */
  readonly noise: ByClass = [0, 0];

  private readonly lattice: Lattice;
  private readonly minSupport: number;
  private readonly taught: Uint8Array;
  private negativePart = new Float64Array(1024);
  private positivePart = new Float64Array(1024);
  /** For each tree, the weight with which it counts in the part. */
  private readonly partWeights: Float64Array;
  private readonly partNoise: ByClass = [0, 0];
  private readonly wanted: Float64Array;

  constructor(lattice: Lattice, { classes, weights }: Examples, minSupport: number) {
    this.lattice = lattice;
    this.minSupport = minSupport;
    this.classes = new Uint8Array(classes);
    this.weights = weights ? new Float64Array(weights) : new Float64Array(classes.length).fill(1);
    this.taught = new Uint8Array(this.weights.map(Math.sign));
    this.partWeights = new Float64Array(classes.length);
    this.wanted = new Float64Array(classes.length);
    this.recount([1, 1]);
  }

  /** Multiplies every weight by its class's factor, and starts the sums afresh. */
  recount(factors: ByClass): void {
    const { weights, classes, totals } = this;
    totals.fill(0);
    for (let tree = 0; tree < weights.length; tree++) {
      totals[classes[tree]] += weights[tree] *= factors[classes[tree]];
    }
    this.noise.fill(0);
    this.forgetPart();
    this.size = 0;
  }

  /** Sums the covers that the lattice has gained. */
  adoptNew(): void {
    const { size } = this.lattice.covers;
    if (size > this.negative.length) {
      this.negative = withRoom(this.negative, size);
      this.positive = withRoom(this.positive, size);
      this.negativePart = withRoom(this.negativePart, size);
      this.positivePart = withRoom(this.positivePart, size);
    }
    while (this.size < size) this.adopt(this.size++);
  }

  private adopt(cover: number): void {
    const { weights, partWeights, classes, taught } = this;
    const trees = this.lattice.covers.values.items;
    const starts = this.lattice.covers.starts.items;
    let negative = 0;
    let positive = 0;
    let negativePart = 0;
    let positivePart = 0;
    let support = 0;
    for (let at = starts[cover], end = starts[cover + 1]; at < end; at++) {
      const tree = trees[at];
      // Multiplying by the class is quicker than a branch that cannot be predicted.
      const isPositive = classes[tree];
      positive += isPositive * weights[tree];
      negative += (1 - isPositive) * weights[tree];
      positivePart += isPositive * partWeights[tree];
      negativePart += (1 - isPositive) * partWeights[tree];
      support += taught[tree];
    }
    this.negative[cover] = support < this.minSupport ? NaN : negative;
    this.positive[cover] = support < this.minSupport ? NaN : positive;
    this.negativePart[cover] = negativePart;
    this.positivePart[cover] = positivePart;
  }

  /** The weight of these trees by class, free of accumulated rounding. */
  weigh(trees: Int32Array): ByClass {
    const { weights, classes } = this;
    let negative = 0;
    let positive = 0;
    for (let at = 0; at < trees.length; at++) {
      const tree = trees[at];
      positive += classes[tree] * weights[tree];
      negative += (1 - classes[tree]) * weights[tree];
    }
    return [negative, positive];
  }

  /** Multiplies the weights of these trees, whose sums are `before`, by their class's factor. */
  multiply(trees: Int32Array, factors: ByClass, before: ByClass): void {
    if (trees.length * LARGE_CHANGE < this.weights.length) this.multiplyEach(trees, factors);
    else this.multiplyPart(trees, factors, before);
    for (let side = 0; side < 2; side++) {
      this.noise[side] += this.totals[side];
      this.totals[side] += (factors[side] - 1) * before[side];
    }
  }

  private multiplyEach(trees: Int32Array, factors: ByClass): void {
    const { weights, classes, negative, positive } = this;
    const { memberships } = this.lattice;
    for (let at = 0; at < trees.length; at++) {
      const tree = trees[at];
      const old = weights[tree];
      weights[tree] *= factors[classes[tree]];
      if (old > 0) memberships.spread(tree, weights[tree] - old, classes[tree] ? positive : negative);
    }
  }

  private multiplyPart(trees: Int32Array, factors: ByClass, before: ByClass): void {
    const { weights, partWeights, classes } = this;
    this.movePart(trees);
    for (let at = 0; at < trees.length; at++) {
      const tree = trees[at];
      partWeights[tree] = weights[tree] *= factors[classes[tree]];
    }
    scalePart(this.negative, this.negativePart, this.size, factors[0]);
    scalePart(this.positive, this.positivePart, this.size, factors[1]);
    for (let side = 0; side < 2; side++) {
      this.partNoise[side] += before[side];
      this.noise[side] += Math.abs(factors[side] - 1) * this.partNoise[side];
      this.partNoise[side] *= factors[side];
    }
  }

  /** Makes these trees the part, by changing the last one or by starting afresh, whichever is less work. */
  private movePart(trees: Int32Array): void {
    const { weights, partWeights, wanted, classes, negativePart, positivePart } = this;
    const { memberships } = this.lattice;
    let kept = 0;
    wanted.fill(0);
    for (let at = 0; at < trees.length; at++) {
      const tree = trees[at];
      wanted[tree] = weights[tree];
      if (partWeights[tree] === weights[tree]) kept++;
    }
    if (2 * kept < trees.length) this.forgetPart();
    for (let tree = 0; tree < wanted.length; tree++) {
      const change = wanted[tree] - partWeights[tree];
      if (change === 0) continue;
      memberships.spread(tree, change, classes[tree] ? positivePart : negativePart);
      partWeights[tree] = wanted[tree];
    }
  }

  private forgetPart(): void {
    this.partWeights.fill(0);
    this.partNoise.fill(0);
    this.negativePart.fill(0, 0, this.size);
    this.positivePart.fill(0, 0, this.size);
  }
}

function scalePart(sums: Float64Array, partSums: Float64Array, count: number, factor: number): void {
  for (let cover = 0; cover < count; cover++) {
    sums[cover] += (factor - 1) * partSums[cover];
    partSums[cover] *= factor;
  }
}
