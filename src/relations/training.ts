import { ArcGv } from '../boosting/arc-gv.ts';
import { type Classifier, mergeRules, RuleIndex } from '../boosting/classifier.ts';
import { type Forest, ForestBuilder } from '../boosting/forest.ts';
import { Logistic, type LogisticSettings } from '../boosting/logistic.ts';
import { Subtrees } from '../boosting/subtrees.ts';
import { type Examples, finish, type Training } from '../boosting/training.ts';
import type { CorpusDocument } from '../corpus/document.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import { InputError } from '../corpus/input-error.ts';
import type { Analysis } from '../language/analysis.ts';
import { labelledPairs } from './examples.ts';
import { type FeatureSet, featuresOf } from './features/feature-sets.ts';
import { FAR } from './features/full.ts';
import type { Model } from './model-file.ts';

export interface TrainingSettings {
  rounds: number;
  /** The most nodes in a rule. */
  maxNodes: number;
  /** The fewest examples that a rule must occur in. */
  minSupport: number;
  seed: number;
}

export const DEFAULT_TRAINING: TrainingSettings = { rounds: 1000, maxNodes: 5, minSupport: 1, seed: 1 };

/** FULL takes small steps, and so this many of them for each round of the settings. */
const FULL_STEPS_PER_ROUND = 3;
const FULL_LEAST_SUPPORT = 3;
const FULL_SEARCH = { breadth: 25, sizeDiscount: 0.9 };
/** The penalty on a rule's weight grows with the corpus, since a few examples could never overcome a large one. */
const FULL_PENALTY = { least: 1, most: 10, perExample: 0.005 };
/** Chosen for F1 by entity pair, by cross-validation on news. */
const FULL_THRESHOLD = 0.35;

/** Short texts have no far pairs to learn from, and the bias alone could call every one of a novel's related. */
const FULL_PRIOR: Classifier = {
  bias: 0,
  rules: [{ pattern: { label: FAR.label, children: [] }, weight: -5 }],
};

class FullTraining extends Logistic {
  constructor(subtrees: Subtrees, examples: Examples, settings: Partial<LogisticSettings>) {
    super(
      subtrees,
      { ...examples, initialScores: new RuleIndex(FULL_PRIOR).scores(subtrees.forest) },
      settings,
    );
  }

  override classifier(): Classifier {
    const { bias, rules } = super.classifier();
    return { bias, rules: mergeRules([...FULL_PRIOR.rules, ...rules]) };
  }
}

/** The score above which a pair is related, for a model that has just been trained. */
export const thresholdOf = (featureSet: FeatureSet): number => (featureSet === 'FULL' ? FULL_THRESHOLD : 0);

/** The value of `Training.round` at which a training under these settings ends, at the latest. */
export function lastRoundOf(featureSet: FeatureSet, { rounds }: TrainingSettings): number {
  return featureSet === 'FULL' ? FULL_STEPS_PER_ROUND * rounds : rounds;
}

/**
 * The one recipe for each model: Arc-GV for the paper's, the logistic loss for FULL. It starts from
 * nothing, so examples of weight 0 are truly held out. `scoreOf` turns its outputs into scores.
 */
export function startTraining(
  featureSet: FeatureSet,
  subtrees: Subtrees,
  examples: Examples,
  settings: TrainingSettings,
): Training {
  const rounds = lastRoundOf(featureSet, settings);
  if (featureSet !== 'FULL')
    return new ArcGv(subtrees, examples, { rounds, minSupport: settings.minSupport });
  const minSupport = Math.max(settings.minSupport, FULL_LEAST_SUPPORT);
  const weights = Array.from(examples.classes, (_, tree) => examples.weights?.[tree] ?? 1);
  const { least, most, perExample } = FULL_PENALTY;
  const l2 = Math.min(most, least + perExample * weights.reduce((sum, weight) => sum + weight, 0));
  return new FullTraining(subtrees, examples, {
    ...FULL_SEARCH,
    rounds,
    l2,
    minSupport,
    seed: settings.seed,
  });
}

export interface AnalysedDocument {
  doc: CorpusDocument;
  analysis: Analysis;
}

/** The feature trees and classes of all the labelled pairs of some documents. */
export function examplesOf(
  documents: Iterable<AnalysedDocument>,
  featureSet: FeatureSet,
  typePairs: readonly TypePair[],
): { forest: Forest; classes: Uint8Array } {
  const forest = new ForestBuilder();
  const classes: number[] = [];
  for (const { doc, analysis } of documents) {
    const pairs = labelledPairs(doc, analysis, typePairs);
    if (pairs.length === 0) continue;
    const treeOf = featuresOf(analysis, featureSet);
    for (const pair of pairs) {
      forest.add(treeOf(pair));
      classes.push(pair.related ? 1 : 0);
    }
  }
  return { forest: forest.build(), classes: Uint8Array.from(classes) };
}

/** Refuses examples from which nothing can be learned. */
export function requireBothClasses(classes: Uint8Array): void {
  if (!classes.includes(1)) {
    throw new InputError({
      en: 'No pair of the chosen types is marked as related. Mark some relations, then try again.',
      ja: '対象の種類のペアに「関係あり」の判定がありません。関係をいくつか付けてから、もう一度お試しください。',
    });
  }
  if (!classes.includes(0)) {
    throw new InputError({
      en: 'No pair is known to be unrelated. Mark documents as done, or add some that have unrelated pairs.',
      ja: '「関係なし」のペアがありません。文書を完了にするか、関係のないペアを含む文書を追加してください。',
    });
  }
}

/** Trains from scratch on the labelled pairs of the documents, which are read once. */
export function trainModel(
  documents: Iterable<AnalysedDocument>,
  featureSet: FeatureSet,
  typePairs: readonly TypePair[],
  settings: TrainingSettings = DEFAULT_TRAINING,
): Model {
  const { forest, classes } = examplesOf(documents, featureSet, typePairs);
  requireBothClasses(classes);
  const training = startTraining(featureSet, new Subtrees(forest, settings.maxNodes), { classes }, settings);
  return {
    featureSet,
    typePairs,
    threshold: thresholdOf(featureSet),
    classifier: finish(training).classifier(),
  };
}
