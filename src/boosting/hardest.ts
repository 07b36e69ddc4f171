import type { ByClass, CoverSums } from './cover-sums.ts';

/** Follows the example of each class whose weight has grown most: the one with the least margin. */
export class Hardest {
  /** Its weight in the cover sums, over the weight that it started with. */
  readonly growth = new Float64Array(2);
  private readonly leaders: ByClass = [0, 0];
  private readonly sums: CoverSums;
  private readonly inverses: Float64Array;
  private readonly everyTree: Int32Array;

  constructor(sums: CoverSums) {
    this.sums = sums;
    this.inverses = sums.weights.map((weight) => (weight > 0 ? 1 / weight : 0));
    this.everyTree = new Int32Array(sums.weights.length).map((_, tree) => tree);
    this.review();
  }

  /** Takes note that the weights of these trees, and no others, have changed. */
  update(changed: Int32Array): void {
    const { leaders, growth, inverses } = this;
    const hasFallen = (side: number) =>
      this.sums.weights[leaders[side]] * inverses[leaders[side]] < growth[side];
    if (hasFallen(0) || hasFallen(1)) this.review();
    else this.challenge(changed);
  }

  review(): void {
    this.growth.fill(0);
    this.challenge(this.everyTree);
  }

  private challenge(trees: Int32Array): void {
    const { growth, inverses, leaders } = this;
    const { weights, classes } = this.sums;
    for (let at = 0; at < trees.length; at++) {
      const tree = trees[at];
      if (weights[tree] * inverses[tree] <= growth[classes[tree]]) continue;
      growth[classes[tree]] = weights[tree] * inverses[tree];
      leaders[classes[tree]] = tree;
    }
  }
}
