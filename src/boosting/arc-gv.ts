import { atanh, exp, log } from './arithmetic.ts';
import { mergeRules, type Classifier, type Rule } from './classifier.ts';
import { CoverSums, type ByClass } from './cover-sums.ts';
import { Hardest } from './hardest.ts';
import { treeOfPattern } from './pattern.ts';
import { Search, TOLERANCE } from './search.ts';
import type { Subtrees } from './subtrees.ts';
import type { Examples, Training } from './training.ts';
import type { Tree } from './tree.ts';
import { WatchList } from './watch-list.ts';

export interface ArcGvSettings {
  rounds: number;
  /** The fewest training examples that a pattern must occur in. */
  minSupport?: number;
}

const MARGIN_FLOOR = -0.7;

/** Past this much noise in the sums, their rounding errors could near the tolerance for ties. */
const MOST_NOISE = 1000;
/** The scales are folded into the weights long before either could overflow. */
const MOST_SCALE = 1e50;

/** A pattern that some round has chosen. */
interface Stump {
  pattern: Tree;
  /** The trees that hold the pattern or those that do not, whichever are fewer. */
  trees: Int32Array;
  /** How the pattern votes on those trees. */
  vote: 1 | -1;
  /** Summed over its rounds. */
  coefficient: number;
}

/**
 * BACT's boosting (Kudo and Matsumoto 2004). Its scores are margins, from -1 to 1.
 *
 * A tree's share of the weight is its weight in `sums` times its class's scale. So a round changes two
 * scales, and the weights on only one side of its stump.
 */
export class ArcGv implements Training {
  /** The pattern and the coefficient of each round. A pattern votes +1 where it occurs, else -1. */
  readonly history: Rule[] = [];
  private readonly subtrees: Subtrees;
  private readonly rounds: number;
  private readonly sums: CoverSums;
  private readonly hardest: Hardest;
  private readonly watched: WatchList;
  private readonly search: Search;
  private readonly stumps = new Map<number, Stump>();
  private readonly scales: ByClass = [1, 1];
  /** The logarithm of all that the shares were divided by to keep their sum at 1. */
  private logNormaliser = 0;
  private totalStrength = 0;
  private stopped = false;

  constructor(subtrees: Subtrees, examples: Examples, { rounds, minSupport = 1 }: ArcGvSettings) {
    this.subtrees = subtrees;
    this.rounds = rounds;
    this.sums = new CoverSums(subtrees.lattice, examples, minSupport);
    this.hardest = new Hardest(this.sums);
    this.watched = new WatchList(subtrees.lattice, this.sums);
    this.search = new Search(subtrees.lattice, this.sums, this.watched, this.scales);
    this.normalise();
  }

  get round(): number {
    return this.history.length;
  }

  /** Training ends early if one pattern separates the classes, or none has enough support. */
  get done(): boolean {
    return this.stopped || this.round >= this.rounds;
  }

  step(): void {
    const cover = this.search.advance();
    if (cover === 'unfinished') return;
    if (cover === 'none') this.stopped = true;
    else this.boost(this.stumps.get(cover) ?? this.addStump(cover));
  }

  scores(): Float64Array {
    const unit = 1 / (this.totalStrength || 1);
    const scores = new Float64Array(this.subtrees.forest.size);
    let bias = 0;
    for (const { trees, vote, coefficient } of this.stumps.values()) {
      const share = vote * coefficient * unit;
      for (let at = 0; at < trees.length; at++) scores[trees[at]] += 2 * share;
      bias -= share;
    }
    for (let tree = 0; tree < scores.length; tree++) scores[tree] += bias;
    return scores;
  }

  classifier(): Classifier {
    return classifierOf(this.history);
  }

  private addStump(cover: number): Stump {
    const { lattice, forest } = this.subtrees;
    const holders = lattice.covers.at(cover);
    const isRare = 2 * holders.length <= forest.size;
    const stump: Stump = {
      pattern: treeOfPattern(lattice.names[cover], forest.labels),
      trees: isRare ? holders.slice() : complement(holders, forest.size),
      vote: isRare ? 1 : -1,
      coefficient: 0,
    };
    this.stumps.set(cover, stump);
    return stump;
  }

  private boost(stump: Stump): void {
    const { scales, sums } = this;
    const { totals } = sums;
    const held = sums.weigh(stump.trees);
    const gain = stump.vote * (scales[1] * (2 * held[1] - totals[1]) - scales[0] * (2 * held[0] - totals[0]));
    this.stopped = Math.abs(gain) >= 1 - TOLERANCE;
    const strength = atanh(Math.min(Math.abs(gain), 1 - TOLERANCE)) - atanh(this.margin());
    const coefficient = gain < 0 ? -strength : strength;
    stump.coefficient += coefficient;
    this.history.push({ pattern: stump.pattern, weight: coefficient });
    this.totalStrength += Math.abs(coefficient);

    const factor = exp(stump.vote * coefficient);
    scales[0] /= factor;
    scales[1] *= factor;
    sums.multiply(stump.trees, [factor * factor, 1 / (factor * factor)], held);
    this.hardest.update(stump.trees);
    this.watched.update(stump.trees);
    this.normalise();
  }

  /** The least margin of a training example, read from how much its share has grown. */
  private margin(): number {
    if (this.totalStrength === 0) return 0;
    const { growth } = this.hardest;
    const most = Math.max(growth[0] * this.scales[0], growth[1] * this.scales[1]);
    return Math.max(MARGIN_FLOOR, -(log(most) + this.logNormaliser) / this.totalStrength);
  }

  private normalise(): void {
    const { scales, sums } = this;
    const sum = scales[0] * sums.totals[0] + scales[1] * sums.totals[1];
    scales[0] /= sum;
    scales[1] /= sum;
    this.logNormaliser += log(sum);
    const hasDrifted = (scale: number, side: number) =>
      scale * sums.noise[side] > MOST_NOISE || Math.max(scale, 1 / scale) > MOST_SCALE;
    if (!scales.some(hasDrifted)) return;
    sums.recount(scales);
    this.hardest.review();
    this.watched.expire();
    scales.fill(1);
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
