import type { Classifier, Rule } from './classifier.ts';
import { trieOf } from './matcher.ts';
import { treeOfPattern } from './pattern.ts';
import { ProposalSearch } from './proposals.ts';
import { seededRandom, type Random } from './random.ts';
import { Residuals, type LogisticExamples } from './residuals.ts';
import type { Subtrees } from './subtrees.ts';
import type { Training } from './training.ts';

export type { LogisticExamples };

export interface LogisticSettings {
  /** The most rounds; each changes the weight of one rule. */
  rounds: number;
  /** The share of its Newton step that a round takes. */
  shrinkage: number;
  /** The penalty on half the square of each rule's weight. */
  l2: number;
  /** The same for the bias. Raise it to keep a few examples from shifting all the initial scores. */
  biasL2: number;
  /** Each node after the first multiplies a pattern's gain by this, which favours small patterns. */
  sizeDiscount: number;
  /** The fewest training examples that a pattern must occur in. */
  minSupport: number;
  /** With validation examples, training stops after this many rounds without a lower loss on them. */
  patience: number;
  /** One search of the subtrees serves this many rounds. */
  roundsPerSearch: number;
  /** The number of patterns that a search proposes. */
  proposals: number;
  /** The number of examples that a search looks at. */
  sampleSize: number;
  /** The occurrences that a search extends at each pattern size, for each example that it looks at. */
  breadth: number;
  seed: number;
}

const DEFAULTS: LogisticSettings = {
  rounds: 2000,
  shrinkage: 0.1,
  l2: 20,
  biasL2: 0.1,
  sizeDiscount: 0.7,
  minSupport: 3,
  patience: 300,
  roundsPerSearch: 200,
  proposals: 200,
  sampleSize: 1000,
  breadth: 15,
  seed: 1,
};

/** How often the bias is refitted and the validation loss read. */
const ROUNDS_PER_CHECK = 20;

/** A Newton step can overshoot far where the loss is nearly flat. */
const LONGEST_STEP = 2;

interface Candidate extends Rule {
  key: string;
  /** Those that hold its pattern. */
  trees: Int32Array;
  discount: number;
  /** As last computed. Most rounds change it little. */
  gain: number;
}

/**
 * Boosting under the logistic loss. Its scores are log odds: `sigmoid` makes them probabilities.
 *
 * Now and then a search proposes patterns. Each round takes a shrunken Newton step, on all the examples,
 * for the best of those and of the rules so far. With validation examples, the result is the model of the
 * round at which their loss was least.
 */
export class Logistic implements Training {
  round = 0;
  done = false;
  private readonly subtrees: Subtrees;
  private readonly settings: LogisticSettings;
  private readonly residuals: Residuals;
  private readonly random: Random;
  private readonly work: Generator<void, void>;
  private bias = 0;
  private candidates: Candidate[] = [];
  private best?: { round: number; loss: number; scores: Float64Array; classifier: Classifier };

  constructor(subtrees: Subtrees, examples: LogisticExamples, settings: Partial<LogisticSettings> = {}) {
    this.subtrees = subtrees;
    this.settings = { ...DEFAULTS, ...settings };
    this.residuals = new Residuals(examples);
    this.random = seededRandom(this.settings.seed);
    this.work = this.train();
  }

  /** The round whose model is the result so far. */
  get bestRound(): number {
    return this.best?.round ?? this.round;
  }

  step(): void {
    this.done = this.work.next().done === true;
  }

  scores(): Float64Array {
    return this.best?.scores.slice() ?? this.residuals.scores();
  }

  classifier(): Classifier {
    return this.best?.classifier ?? this.currentClassifier();
  }

  private *train(): Generator<void, void> {
    const { rounds, roundsPerSearch, patience } = this.settings;
    this.validate();
    for (let pass = 0; pass < 6; pass++) this.fitBias();
    while (this.round < rounds && this.round - this.bestRound < patience) {
      if (this.round % roundsPerSearch === 0) yield* this.search();
      const candidate = this.bestCandidate();
      if (!candidate) break;
      const change = this.settings.shrinkage * this.rate(candidate);
      candidate.weight += change;
      this.residuals.add(candidate.trees, change);
      if (++this.round % ROUNDS_PER_CHECK === 0) {
        this.fitBias();
        this.validate();
      }
      yield;
    }
    this.fitBias();
    this.validate();
  }

  private *search(): Generator<void, void> {
    const { subtrees, settings } = this;
    const sample = this.residuals.sample(settings.sampleSize, this.random);
    const search = new ProposalSearch(subtrees.extender, sample, {
      ...settings,
      maxNodes: subtrees.maxNodes,
    });
    const candidates = this.candidates.filter(({ weight }) => weight !== 0);
    const known = new Set(candidates.map(({ key }) => key));
    const proposed = (yield* search.run()).map(({ pattern, discount }) => {
      const tree = treeOfPattern(pattern, subtrees.forest.labels);
      return { pattern: tree, key: JSON.stringify(tree), discount };
    });
    const trie = trieOf(proposed.filter(({ key }) => !known.has(key)));
    for (const [proposal, trees] of subtrees.matcher.matches(trie)) {
      candidates.push({ ...proposal, trees: trees.view().slice(), weight: 0, gain: 0 });
      yield;
    }
    for (const [index, candidate] of candidates.entries()) {
      this.rate(candidate);
      if (index % 64 === 0) yield;
    }
    this.candidates = candidates;
  }

  /** Brings the candidate's gain up to date, and returns its Newton step. */
  private rate(candidate: Candidate): number {
    const { l2 } = this.settings;
    const { slope, curvature } = this.residuals.derivatives(candidate.trees);
    const pull = slope - l2 * candidate.weight;
    candidate.gain = (candidate.discount * pull * pull) / (curvature + l2);
    return clamp(pull / (curvature + l2));
  }

  /** Rates only the leader afresh, until one stays in the lead. */
  private bestCandidate(): Candidate | undefined {
    const fresh = new Set<Candidate>();
    for (;;) {
      let leader: Candidate | undefined;
      for (const candidate of this.candidates) if (candidate.gain > (leader?.gain ?? 0)) leader = candidate;
      if (!leader || fresh.has(leader)) return leader;
      this.rate(leader);
      fresh.add(leader);
    }
  }

  private fitBias(): void {
    const { residuals } = this;
    const { biasL2 } = this.settings;
    const { slope, curvature } = residuals.derivatives(residuals.everyTree);
    const change = clamp((slope - biasL2 * this.bias) / (curvature + biasL2));
    this.bias += change;
    residuals.add(residuals.everyTree, change);
  }

  private validate(): void {
    const loss = this.residuals.validationLoss();
    if (loss === undefined || (this.best && loss >= this.best.loss)) return;
    this.best = {
      round: this.round,
      loss,
      scores: this.residuals.scores(),
      classifier: this.currentClassifier(),
    };
  }

  private currentClassifier(): Classifier {
    const rules = this.candidates
      .filter(({ weight }) => weight !== 0)
      .map(({ pattern, weight }) => ({ pattern, weight }));
    return { bias: this.bias, rules: rules.sort((a, b) => b.weight - a.weight) };
  }
}

const clamp = (step: number): number => Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, step));
