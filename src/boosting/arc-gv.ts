import { atanh, exp, log } from './arithmetic.ts';
import { mergeRules, type Classifier, type Rule } from './classifier.ts';
import { CoverSums, type ByClass } from './cover-sums.ts';
import type { Lattice } from './lattice.ts';
import { treeOfPattern } from './pattern.ts';
import { Search, TOLERANCE } from './search.ts';
import type { Subtrees } from './subtrees.ts';
import type { Examples, Training } from './training.ts';
import type { Tree } from './tree.ts';

export interface ArcGvSettings {
  rounds: number;
  /** The fewest training examples that a pattern must occur in. */
  minSupport?: number;
}

const MARGIN_FLOOR = -0.7;

/** Past this much noise in the sums, their rounding errors could near the tolerance for ties. */
const MOST_NOISE = 1000;

/**
 * BACT's boosting (Kudo and Matsumoto 2004). Its scores are margins, from -1 to 1.
 *
 * A tree's share of the weight is its weight in `covers` times its class's scale. So a round changes two
 * scales, and only the trees that hold its pattern, or only the others if they are fewer.
 */
export class ArcGv implements Training {
  /** The pattern and the coefficient of each round. A pattern votes +1 where it occurs, else -1. */
  readonly history: Rule[] = [];
  private readonly subtrees: Subtrees;
  private readonly examples: Examples;
  private readonly settings: ArcGvSettings;
  private readonly chosen = new Map<number, { pattern: Tree; coefficient: number }>();
  private readonly scales: ByClass = [1, 1];
  /** The logarithm of all that the weights were divided by to keep their sum at 1. */
  private logNormaliser = 0;
  private totalStrength = 0;
  private covers?: CoverSums;
  private search?: Search;
  private stopped = false;

  constructor(subtrees: Subtrees, examples: Examples, settings: ArcGvSettings) {
    this.subtrees = subtrees;
    this.examples = examples;
    this.settings = settings;
  }

  get round(): number {
    return this.history.length;
  }

  /** Training ends early if one pattern separates the classes, or none has enough support. */
  get done(): boolean {
    return this.stopped || this.round >= this.settings.rounds;
  }

  step(): void {
    const { lattice } = this.subtrees;
    const covers = (this.covers ??= new CoverSums(lattice, this.examples, this.settings.minSupport ?? 1));
    if (!this.search) {
      this.normalise(covers);
      this.search = new Search(lattice, covers, this.scales);
    }
    if (!this.search.advance()) return;
    if (this.search.best < 0) this.stopped = true;
    else this.boost(lattice, covers, this.search.best);
    this.search = undefined;
  }

  scores(): Float64Array {
    const unit = 1 / (this.totalStrength || 1);
    const scores = new Float64Array(this.subtrees.forest.size);
    let bias = 0;
    for (const [cover, { coefficient }] of this.chosen) {
      const trees = this.subtrees.lattice.covers.at(cover);
      for (let at = 0; at < trees.length; at++) scores[trees[at]] += 2 * coefficient * unit;
      bias -= coefficient * unit;
    }
    for (let tree = 0; tree < scores.length; tree++) scores[tree] += bias;
    return scores;
  }

  classifier(): Classifier {
    return classifierOf(this.history);
  }

  private normalise(covers: CoverSums): void {
    const { scales } = this;
    const { totals, noise } = covers;
    const sum = scales[0] * totals[0] + scales[1] * totals[1];
    scales[0] /= sum;
    scales[1] /= sum;
    this.logNormaliser += log(sum);
    const drifted = (side: number) =>
      scales[side] * noise[side] > MOST_NOISE || Math.abs(log(scales[side])) > 100;
    if (this.round === 0 || !(drifted(0) || drifted(1))) return;
    covers.recount(scales);
    scales.fill(1);
  }

  private boost(lattice: Lattice, covers: CoverSums, cover: number): void {
    const { scales } = this;
    const trees = lattice.covers.at(cover);
    const held = covers.weigh(trees);
    const { totals } = covers;
    const gain = scales[1] * (2 * held[1] - totals[1]) - scales[0] * (2 * held[0] - totals[0]);
    this.stopped = Math.abs(gain) >= 1 - TOLERANCE;
    const strength = atanh(Math.min(Math.abs(gain), 1 - TOLERANCE)) - atanh(this.margin(covers));
    const coefficient = gain < 0 ? -strength : strength;

    const rule = this.chosen.get(cover) ?? {
      pattern: treeOfPattern(lattice.names[cover], this.subtrees.forest.labels),
      coefficient: 0,
    };
    this.chosen.set(cover, rule);
    rule.coefficient += coefficient;
    this.history.push({ pattern: rule.pattern, weight: coefficient });
    this.totalStrength += Math.abs(coefficient);

    const { size } = this.subtrees.forest;
    const isRare = 2 * trees.length <= size;
    const factor = exp(isRare ? coefficient : -coefficient);
    scales[0] /= factor;
    scales[1] *= factor;
    covers.multiply(isRare ? trees : complement(trees, size), [factor * factor, 1 / (factor * factor)]);
  }

  /** The least margin of a training example, which is that of the one whose weight has grown most. */
  private margin({ weights, classes }: CoverSums): number {
    if (this.totalStrength === 0) return 0;
    const { scales } = this;
    const initial = this.examples.weights;
    let growth = 0;
    for (let tree = 0; tree < weights.length; tree++) {
      const weight = weights[tree] * scales[classes[tree]];
      const first = initial ? initial[tree] : 1;
      if (weight > growth * first) growth = weight / first;
    }
    return Math.max(MARGIN_FLOOR, -(log(growth) + this.logNormaliser) / this.totalStrength);
  }
}

function complement(trees: Int32Array, size: number): Int32Array {
  const others = new Int32Array(size - trees.length);
  for (let tree = 0, at = 0; tree < size; tree++) {
    if (at < trees.length && trees[at] === tree) at++;
    else others[tree - at] = tree;
  }
  return others;
}

/** Turns rounds that vote +1 or -1 into a bias and weights for presence, scaled to give margins. */
export function classifierOf(history: readonly Rule[]): Classifier {
  const total = history.reduce((sum, { weight }) => sum + Math.abs(weight), 0) || 1;
  const bias = -history.reduce((sum, { weight }) => sum + weight, 0) / total;
  const rules = mergeRules(history).map(({ pattern, weight }) => ({ pattern, weight: (2 * weight) / total }));
  return { bias, rules };
}
