import { exp, log } from './arithmetic.ts';
import type { Sample } from './proposals.ts';
import type { Random } from './random.ts';
import type { Examples } from './training.ts';

/** Here a class may also be a probability. */
export interface LogisticExamples extends Examples {
  /** Log odds to start from, such as another model's. The classifier gives what to add to them. */
  initialScores?: ArrayLike<number>;
  /** 1 for an example that is not learned from, but chooses the round to stop at. */
  validation?: ArrayLike<number>;
}

/** The derivatives of the loss of some trees with respect to a score added to them all, the first negated. */
export interface Derivatives {
  slope: number;
  curvature: number;
}

/** Each example's odds under a growing model, and what is left to learn from it. */
export class Residuals {
  private readonly classes: Float32Array;
  private readonly odds: Float64Array;
  /** Zero for a tree that is held out or validates. */
  private readonly weights: Float32Array;
  private readonly slopes: Float32Array;
  private readonly curvatures: Float32Array;
  private readonly validation: { tree: number; weight: number }[] = [];
  readonly everyTree: Int32Array;

  constructor({ classes, weights, initialScores, validation }: LogisticExamples) {
    const size = classes.length;
    this.classes = new Float32Array(classes);
    this.odds = initialScores ? new Float64Array(initialScores).map(exp) : new Float64Array(size).fill(1);
    this.weights = weights ? new Float32Array(weights) : new Float32Array(size).fill(1);
    this.slopes = new Float32Array(size);
    this.curvatures = new Float32Array(size);
    this.everyTree = new Int32Array(size).map((_, tree) => tree);
    for (let tree = 0; validation && tree < size; tree++) {
      if (!validation[tree] || this.weights[tree] === 0) continue;
      this.validation.push({ tree, weight: this.weights[tree] });
      this.weights[tree] = 0;
    }
    this.add(this.everyTree, 0);
  }

  /** Adds to the score of each of these trees. */
  add(trees: Int32Array, score: number): void {
    const { odds, classes, weights, slopes, curvatures } = this;
    const factor = exp(score);
    for (let at = 0; at < trees.length; at++) {
      const tree = trees[at];
      const probability = 1 - 1 / (1 + (odds[tree] *= factor));
      slopes[tree] = weights[tree] * (classes[tree] - probability);
      curvatures[tree] = weights[tree] * probability * (1 - probability);
    }
  }

  derivatives(trees: Int32Array): Derivatives {
    const { slopes, curvatures } = this;
    let slope = 0;
    let curvature = 0;
    for (let at = 0; at < trees.length; at++) {
      slope += slopes[trees[at]];
      curvature += curvatures[trees[at]];
    }
    return { slope, curvature };
  }

  scores(): Float64Array {
    return this.odds.map(log);
  }

  /** Undefined if no example validates. */
  validationLoss(): number | undefined {
    if (this.validation.length === 0) return undefined;
    let loss = 0;
    for (const { tree, weight } of this.validation) {
      const odds = this.odds[tree];
      loss += weight * (log(1 + odds) - this.classes[tree] * log(odds));
    }
    return loss;
  }

  /**
   * At most about `size` training examples, each drawn with a chance in proportion to its error, and
   * weighted by the inverse so that sums stay unbiased. Most examples are soon so well fitted as not to matter.
   */
  sample(size: number, random: Random): Sample {
    const unit = this.errorForCertainty(size);
    const slopes = new Float32Array(this.slopes.length);
    const curvatures = new Float32Array(this.slopes.length);
    const trees: number[] = [];
    let debt = random();
    for (let tree = 0; tree < slopes.length; tree++) {
      if (this.slopes[tree] === 0) continue;
      const chance = Math.min(1, Math.abs(this.slopes[tree]) / unit);
      // Drawing at even intervals varies less than drawing each tree by itself.
      if ((debt += chance) < 1) continue;
      debt--;
      trees.push(tree);
      slopes[tree] = this.slopes[tree] / chance;
      curvatures[tree] = this.curvatures[tree] / chance;
    }
    return { trees: new Int32Array(trees), slopes, curvatures };
  }

  /** The error from which a tree is always drawn, for the chances to sum to nearly `size`. */
  private errorForCertainty(size: number): number {
    const { slopes } = this;
    let unit = Infinity;
    for (let pass = 0; pass < 4; pass++) {
      let certain = 0;
      let rest = 0;
      for (let tree = 0; tree < slopes.length; tree++) {
        const error = Math.abs(slopes[tree]);
        if (error >= unit) certain++;
        else rest += error;
      }
      if (certain >= size || rest === 0) break;
      unit = rest / (size - certain);
    }
    return unit;
  }
}
