import { atanh, exp } from './arithmetic.ts';
import { mergeRules, type Classifier, type Rule } from './classifier.ts';
import type { Pattern, Subtrees } from './subtrees.ts';
import type { Examples, Training } from './training.ts';

export interface ArcGvSettings {
  rounds: number;
  /** The fewest training examples that a pattern must occur in. */
  minSupport?: number;
}

const MARGIN_FLOOR = -0.7;
const TOLERANCE = 1e-13;

/** BACT's boosting. Its scores are margins, from -1 to 1. */
export class ArcGv implements Training {
  /** The pattern and the coefficient of each round. */
  readonly history: Rule[] = [];
  private readonly subtrees: Subtrees;
  private readonly classes: ArrayLike<number>;
  private readonly settings: ArcGvSettings;
  private readonly weights: Float64Array;
  private readonly votes: Float64Array;
  private readonly used = new Set<Pattern>();
  private total = 0;
  private stopped = false;

  constructor(subtrees: Subtrees, { classes, weights }: Examples, settings: ArcGvSettings) {
    this.subtrees = subtrees;
    this.classes = classes;
    this.settings = settings;
    this.weights = Float64Array.from(classes, (_, tree) => weights?.[tree] ?? 1);
    this.votes = new Float64Array(classes.length);
  }

  get round(): number {
    return this.history.length;
  }

  get done(): boolean {
    return this.stopped || this.round >= this.settings.rounds;
  }

  step(): void {
    const { weights, classes, votes } = this;
    const sum = weights.reduce((a, b) => a + b, 0);
    let balance = 0;
    let margin = this.round > 0 ? 1 : 0;
    for (let tree = 0; tree < weights.length; tree++) {
      if (weights[tree] === 0) continue;
      const sign = classes[tree] ? 1 : -1;
      balance += sign * (weights[tree] /= sum);
      if (this.round > 0) margin = Math.min(margin, (sign * votes[tree]) / this.total);
    }
    const { best, gain } = this.search(balance);
    const separates = Math.abs(gain) > 1 - TOLERANCE;
    this.stopped = !best || separates;
    if (!best) return;
    const strength = atanh(Math.min(Math.abs(gain), 1 - TOLERANCE)) - atanh(Math.max(margin, MARGIN_FLOOR));
    const coefficient = gain < 0 ? -strength : strength;
    this.used.add(best);
    this.history.push({ pattern: this.subtrees.treeOf(best), weight: coefficient });
    this.total += Math.abs(coefficient);
    const factor = exp(coefficient);
    for (let tree = 0, next = 0; tree < weights.length; tree++) {
      const matched = best.trees[next] === tree;
      if (matched) next++;
      votes[tree] += matched ? coefficient : -coefficient;
      weights[tree] *= matched === Boolean(classes[tree]) ? 1 / factor : factor;
    }
  }

  scores(): Float64Array {
    return this.votes.map((vote) => vote / (this.total || 1));
  }

  classifier(): Classifier {
    return classifierOf(this.history);
  }

  private search(balance: number): { best?: Pattern; gain: number } {
    const { weights, classes, subtrees } = this;
    let best: Pattern | undefined;
    let gain = 0;
    const consider = (pattern: Pattern): number => {
      const sums = [0, 0];
      let support = 0;
      for (const tree of pattern.trees) {
        sums[classes[tree]] += weights[tree];
        if (weights[tree] > 0) support++;
      }
      if (support < (this.settings.minSupport ?? 1)) return -1;
      const own = 2 * (sums[1] - sums[0]) - balance;
      const lead = Math.abs(own) - Math.abs(gain);
      if (!best || lead > TOLERANCE || (lead >= -TOLERANCE && pattern.size < best.size)) {
        [best, gain] = [pattern, own];
      }
      return Math.max(2 * sums[1] - balance, 2 * sums[0] + balance);
    };
    const visit = (pattern: Pattern): void => {
      if (consider(pattern) < Math.abs(gain) - TOLERANCE || pattern.size >= subtrees.maxNodes) return;
      subtrees.extensionsOf(pattern).forEach(visit);
    };
    this.used.forEach(consider);
    subtrees.extensionsOf().forEach(visit);
    return { best, gain };
  }
}

/** Turns rounds that vote +1 or -1 into a bias and weights for presence, scaled to give margins. */
export function classifierOf(history: readonly Rule[]): Classifier {
  const total = history.reduce((sum, { weight }) => sum + Math.abs(weight), 0) || 1;
  const bias = -history.reduce((sum, { weight }) => sum + weight, 0) / total;
  const rules = mergeRules(history).map(({ pattern, weight }) => ({ pattern, weight: (2 * weight) / total }));
  return { bias, rules };
}
