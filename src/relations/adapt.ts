import { sigmoid } from '../boosting/arithmetic.ts';
import { mergeRules, scaled } from '../boosting/classifier.ts';
import { ForestBuilder, type Forest } from '../boosting/forest.ts';
import { Logistic, type LogisticSettings } from '../boosting/logistic.ts';
import { Subtrees } from '../boosting/subtrees.ts';
import { type Scored, trustIn } from '../boosting/tempering.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import { labelsOf } from '../corpus/labels.ts';
import { detectorOf, type Detector } from './detector.ts';
import { labelledPairs } from './examples.ts';
import { featuresOf } from './features/feature-sets.ts';
import { candidatePairs } from './pairs.ts';
import { DEFAULT_TRAINING, type AnalysedDocument } from './training.ts';

/** What one document has to teach. It holds until the document is edited. */
export interface Lesson {
  /** A tree for each labelled pair, and then for each anchor: a pair that nobody has judged. */
  forest: Forest;
  /** For the labelled pairs. */
  classes: number[];
}

export interface AdaptOptions {
  /** Awaited between small steps, to let other work in or to give up. */
  pace?: () => Promise<unknown>;
  /** Makes a small correction at once, where a full fit would take seconds. */
  quick?: boolean;
}

/** Strong penalties, so that it takes many labels to overrule the detector that is adapted. */
const SETTINGS: Partial<LogisticSettings> = { l2: 40, biasL2: 20, shrinkage: 0.2, patience: 400 };
const TRUST_STIFFNESS = 100;

const ANCHORS_PER_LABEL = 20;
const ANCHOR_WEIGHT = 2;

/** With fewer documents, those held out would say too little about when to stop. */
const LEAST_FOR_HOLDING_OUT = 20;
const HOLD_OUT_EVERY = 4;
const ROUNDS = { least: 20, perLabel: 0.1, quick: 60, most: 3000 };

export function lessonOf({ doc, analysis }: AnalysedDocument, typePairs: readonly TypePair[]): Lesson {
  const labelled = labelledPairs(doc, analysis, typePairs);
  const forest = new ForestBuilder();
  if (labelled.length > 0) {
    const labels = labelsOf(doc);
    const open = candidatePairs(analysis, typePairs).filter(
      ({ antecedent, following }) => labels.verdictOn(antecedent, following) === undefined,
    );
    const stride = Math.ceil(open.length / (ANCHORS_PER_LABEL * labelled.length));
    const treeOf = featuresOf(analysis, 'FULL');
    for (const pair of [...labelled, ...open.filter((_, at) => at % stride === 0)]) forest.add(treeOf(pair));
  }
  return { forest: forest.build(), classes: labelled.map(({ related }) => Number(related)) };
}

/** A FULL detector, believed as far as the lessons bear it out, with rules added for what it gets wrong. */
export async function adapt(
  base: Detector,
  lessons: readonly Lesson[],
  { pace, quick = false }: AdaptOptions = {},
): Promise<Detector> {
  const taught = lessons.filter(({ classes }) => classes.length > 0);
  if (taught.length === 0) return base;

  const forest = new ForestBuilder();
  const rows: (Scored & { validates: boolean })[] = [];
  for (const [index, lesson] of taught.entries()) {
    await pace?.();
    forest.addForest(lesson.forest);
    for (const row of rowsOf(base, lesson)) rows.push({ ...row, validates: index % HOLD_OUT_EVERY === 0 });
  }
  const subtrees = new Subtrees(forest.build(), DEFAULT_TRAINING.maxNodes);
  const trust = quick ? 1 : trustIn(rows, TRUST_STIFFNESS);
  const examples = {
    classes: rows.map(({ target }) => target),
    weights: rows.map(({ weight }) => weight),
    initialScores: rows.map(({ score }) => trust * score),
  };

  async function train(rounds: number, validation?: number[]): Promise<Logistic> {
    const training = new Logistic(subtrees, { ...examples, validation }, { ...SETTINGS, rounds });
    while (!training.done) {
      await pace?.();
      training.step();
    }
    return training;
  }

  async function chooseRounds(): Promise<number> {
    if (quick || taught.length < LEAST_FOR_HOLDING_OUT) {
      const labels = taught.reduce((sum, { classes }) => sum + classes.length, 0);
      return Math.min(
        ROUNDS.least + Math.floor(ROUNDS.perLabel * labels),
        quick ? ROUNDS.quick : ROUNDS.most,
      );
    }
    const validation = rows.map(({ validates }) => Number(validates));
    return Math.max(ROUNDS.least, (await train(ROUNDS.most, validation)).bestRound);
  }

  const { bias, rules } = (await train(await chooseRounds())).classifier();
  const classifier = {
    bias: trust * base.classifier.bias + bias,
    rules: mergeRules([...scaled(base.classifier.rules, trust), ...rules]),
  };
  return detectorOf({ ...base, classifier });
}

/**
 * The pairs that someone chose to judge are no fair sample: from clicks on related pairs alone, a model
 * would learn that all are related. So anchors hold it to the probabilities that it gave before, scaled
 * for the document to keep its expected number of relations. A done document has none.
 */
function rowsOf(base: Detector, { forest, classes }: Lesson): Scored[] {
  const scores = [...base.index.scores(forest)];
  const surprise = classes.reduce((sum, target, tree) => sum + target - sigmoid(scores[tree]), 0);
  const expected = scores
    .slice(classes.length)
    .reduce((sum, score) => sum + ANCHOR_WEIGHT * sigmoid(score), 0);
  const scale = Math.min(Math.max(1 - surprise / expected, 0), 2);
  return scores.map((score, tree) =>
    tree < classes.length
      ? { score, target: classes[tree], weight: 1 }
      : { score, target: Math.min(scale * sigmoid(score), 1), weight: ANCHOR_WEIGHT },
  );
}
