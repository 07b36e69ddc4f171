import { log, sigmoid } from './arithmetic.ts';
import { mergeRules, RuleIndex, type Classifier, type Rule } from './classifier.ts';
import { seededRandom, type Random } from './random.ts';
import { extended, type Pattern, type Subtrees } from './subtrees.ts';
import type { Examples, Training } from './training.ts';

export interface LogisticExamples extends Examples {
  /** Log odds to start from, such as another model's. The classifier gives what to add to them. */
  initialScores?: ArrayLike<number>;
  /** 1 for an example that is not learned from, but chooses the round to stop at. */
  validation?: ArrayLike<number>;
}

export interface LogisticSettings {
  /** The most rounds; each adds to the weight of one rule. */
  rounds: number;
  /** The share of its Newton step that a round takes. */
  shrinkage: number;
  /** The penalty on the square of a rule's weight. */
  l2: number;
  /** The fewest training examples that a pattern must occur in. */
  minSupport: number;
  /** With validation examples, training stops after this many rounds without a lower loss on them. */
  patience: number;
  seed: number;
}

const DEFAULTS: LogisticSettings = {
  rounds: 2000,
  shrinkage: 0.3,
  l2: 5,
  minSupport: 3,
  patience: 300,
  seed: 1,
};
const SAMPLE = 2000;
const POOL = 200;
const BEAM = 200;
const ROUNDS_PER_SEARCH = 100;

/** Boosting under the logistic loss. Its scores are log odds: `sigmoid` makes them probabilities. */
export class Logistic implements Training {
  round = 0;
  done = false;
  private readonly subtrees: Subtrees;
  private readonly examples: LogisticExamples;
  private readonly settings: LogisticSettings;
  private readonly random: Random;
  private readonly current: Float64Array;
  private readonly slopes: Float64Array;
  private readonly curvatures: Float64Array;
  private readonly history: (Rule & { trees: Int32Array; bias: number })[] = [];
  private pool: [Rule, Int32Array][] = [];
  private best = { round: 0, loss: Infinity };

  constructor(subtrees: Subtrees, examples: LogisticExamples, settings: Partial<LogisticSettings> = {}) {
    this.subtrees = subtrees;
    this.examples = examples;
    this.settings = { ...DEFAULTS, ...settings };
    this.random = seededRandom(this.settings.seed);
    this.current = Float64Array.from(examples.classes, (_, tree) => examples.initialScores?.[tree] ?? 0);
    this.slopes = new Float64Array(this.current.length);
    this.curvatures = new Float64Array(this.current.length);
    this.done = this.settings.rounds === 0;
  }

  step(): void {
    const { current, settings } = this;
    this.differentiate();
    if (this.round % ROUNDS_PER_SEARCH === 0) this.search();
    const bias = this.newtonStep(Int32Array.from(current.keys())).step;
    const steps = this.pool.map(([rule, trees]) => ({ rule, trees, ...this.newtonStep(trees) }));
    const best = steps.sort((a, b) => b.gain - a.gain).at(0);
    this.done = !best || this.round - this.best.round >= settings.patience;
    if (best && !this.done) {
      const weight = this.round < 5 ? 0 : settings.shrinkage * best.step;
      this.history.push({ pattern: best.rule.pattern, weight, trees: best.trees, bias });
      for (const tree of best.trees) current[tree] += weight;
      for (let tree = 0; tree < current.length; tree++) current[tree] += bias;
      this.done = ++this.round >= settings.rounds;
    }
    if (this.done) this.differentiate();
  }

  scores(): Float64Array {
    const scores = this.current.slice();
    for (const { trees, weight, bias } of this.history.slice(this.best.round)) {
      for (const tree of trees) scores[tree] -= weight;
      for (let tree = 0; tree < scores.length; tree++) scores[tree] -= bias;
    }
    return scores;
  }

  classifier(): Classifier {
    const kept = this.history.slice(0, this.best.round);
    return { bias: kept.reduce((sum, { bias }) => sum + bias, 0), rules: mergeRules(kept) };
  }

  private differentiate(): void {
    const { classes, weights, validation } = this.examples;
    let loss = 0;
    for (let tree = 0; tree < classes.length; tree++) {
      const probability = sigmoid(this.current[tree]);
      const weight = weights?.[tree] ?? 1;
      if (validation?.[tree]) loss -= weight * log(classes[tree] ? probability : 1 - probability);
      else {
        this.slopes[tree] = weight * (classes[tree] - probability);
        this.curvatures[tree] = weight * probability * (1 - probability);
      }
    }
    if (loss <= this.best.loss) this.best = { round: this.round, loss };
  }

  private newtonStep(trees: Int32Array, scales?: Float64Array) {
    let [rise, fall, curvature, support] = [0, 0, this.settings.l2, 0];
    for (let at = 0; at < trees.length; at++) {
      const scale = scales ? scales[trees[at]] : 1;
      const slope = scale * this.slopes[trees[at]];
      if (slope > 0) rise += slope;
      else fall -= slope;
      if (slope !== 0) support++;
      curvature += scale * this.curvatures[trees[at]];
    }
    const step = support < this.settings.minSupport ? 0 : (rise - fall) / curvature;
    return { step, gain: step * (rise - fall), mass: rise + fall };
  }

  /** Looks for patterns in a sample that favours the examples with large errors. */
  private search(): void {
    const { subtrees, slopes } = this;
    const unit = slopes.reduce((sum, slope) => sum + Math.abs(slope), 0) / SAMPLE;
    const scales = slopes.map((slope) => Math.max(1, unit / Math.abs(slope)));
    const sample = [...slopes.keys()].filter((tree) => this.random() * scales[tree] < 1);
    const rate = (pattern: Pattern) => ({ pattern, ...this.newtonStep(pattern.trees, scales) });
    let level = subtrees.extender.seeds(sample).map((seed) => rate(extended(undefined, seed)));
    let found = level;
    for (let size = 1; size < subtrees.maxNodes && level.length > 0; size++) {
      const beam = level.sort((a, b) => b.mass + b.gain - a.mass - a.gain).slice(0, BEAM);
      level = beam.flatMap(({ pattern }) =>
        subtrees.extender.extend(pattern.occurrences, pattern.depth).map((e) => rate(extended(pattern, e))),
      );
      found = found.concat(level);
    }
    const distinct = found.sort((a, b) => b.gain - a.gain).filter((a, at) => a.gain !== found[at - 1]?.gain);
    const rules = distinct
      .slice(0, POOL)
      .map(({ pattern }) => ({ pattern: subtrees.treeOf(pattern), weight: 0 }));
    this.pool = [...new RuleIndex({ bias: 0, rules }).matches(subtrees.forest)];
  }
}
