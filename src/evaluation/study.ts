import { type Forest, ForestBuilder } from '../boosting/forest.ts';
import type { CorpusDocument } from '../corpus/document.ts';
import { hasTypePair, type TypePair } from '../corpus/entity-types.ts';
import { InputError } from '../corpus/input-error.ts';
import { labelsOf, pairKey } from '../corpus/labels.ts';
import type { Analysis } from '../language/analysis.ts';
import type { Pair } from '../relations/explanation.ts';
import { featuresOf, type FeatureSet } from '../relations/features/feature-sets.ts';
import { candidatePairs, EXPERIMENT_REACH, isIntraSentential, wordDistance } from '../relations/pairs.ts';
import { CAUSES, causesOf } from './causes.ts';
import { dealFolds } from './folds.ts';
import { type PairColumns, RELATED, type Run, SPARE, UNRELATED } from './run.ts';
import { type ExperimentSettings, thresholdsOf } from './settings.ts';

interface Row extends Pair {
  label: number;
  entityPair: number;
  cause: number;
}

/** Which pairs to take: those that are done, or all that are judged. */
export type Take = 'done' | 'judged';

/** A document's part in a study. It holds for as long as the document is not edited. */
export interface Material {
  id: number;
  analysis: Analysis;
  rows: Row[];
}

/**
 * The pairs of a document that are known to be related or unrelated. Measures take only the types for
 * which it is done, since the pairs that someone happened to judge are no fair sample.
 */
export function materialOf(
  doc: CorpusDocument & { id: number },
  analysis: Analysis,
  typePairs: readonly TypePair[],
  take: Take = 'done',
): Material {
  const done = doc.completions.flatMap((completion) => completion.typePairs);
  const taken = typePairs.filter((types) => take === 'judged' || hasTypePair(done, ...types));
  const labels = labelsOf(doc);
  const causeOf = causesOf(analysis);
  const entityPairs = new Map<string, number>();

  const rows = candidatePairs(analysis, taken, EXPERIMENT_REACH).flatMap((pair): Row | [] => {
    const { antecedent, following } = pair;
    const verdict = labels.verdictOn(antecedent, following);
    if (verdict === undefined || verdict === 'unsure') return [];
    const key = pairKey(antecedent.entity, following.entity);
    const entityPair = entityPairs.get(key) ?? entityPairs.size;
    entityPairs.set(key, entityPair);
    const label =
      verdict === 'unrelated' ? UNRELATED : labels.classOf(antecedent, following) ? RELATED : SPARE;
    return { antecedent, following, label, entityPair, cause: CAUSES.indexOf(causeOf(pair)) };
  });
  return { id: doc.id, analysis, rows };
}

/** A corpus made ready for cross-validation. */
export interface Study {
  /** Its learned models have no scores yet. */
  run: Run;
  /** Builds a tree for each pair of the run. Forests are large, so the study keeps none. */
  forest: (featureSet: FeatureSet) => Promise<Forest>;
}

export interface StudyOptions {
  /** Awaited between documents, to let other work in. */
  pace?: () => Promise<unknown>;
  /** Stands in for `treesOf`, to reuse earlier work. */
  trees?: typeof treesOf;
}

export function treesOf(
  { analysis, rows }: Material,
  featureSet: FeatureSet,
  { rules }: ExperimentSettings,
): Forest {
  const treeOf = featuresOf(analysis, featureSet, rules);
  const builder = new ForestBuilder();
  for (const row of rows) builder.add(treeOf(row));
  return builder.build();
}

export function studyOf(
  all: readonly Material[],
  wanted: ExperimentSettings,
  options: StudyOptions = {},
): Study {
  const materials = all.filter(({ rows }) => rows.length > 0);
  const texts = materials.map(({ analysis, rows }) => ({
    text: analysis.text,
    hasRelated: rows.some(({ label }) => label === RELATED),
  }));
  const placements = dealFolds(texts, wanted.folds, wanted.seed);
  const settings = { ...wanted, folds: new Set(placements.map(({ fold }) => fold)).size };
  const pairs = columnsOf(materials);
  requireMeasurable(settings.folds, pairs.label);

  const scores = settings.models.includes('WD')
    ? { WD: Float32Array.from(pairs.wordDistance, (words) => -words) }
    : {};
  const documents = materials.map(({ id }, index) => ({ id, ...placements[index] }));

  async function forest(featureSet: FeatureSet): Promise<Forest> {
    const builder = new ForestBuilder();
    for (const material of materials) {
      await options.pace?.();
      builder.addForest((options.trees ?? treesOf)(material, featureSet, settings));
    }
    return builder.build();
  }
  return { run: { settings, documents, pairs, scores, thresholds: thresholdsOf(settings) }, forest };
}

function columnsOf(materials: readonly Material[]): PairColumns {
  const size = materials.reduce((sum, { rows }) => sum + rows.length, 0);
  function column<Column extends Int32Array | Uint8Array>(
    values: Column,
    valueOf: (row: Row, doc: number) => number,
  ): Column {
    let next = 0;
    materials.forEach(({ rows }, doc) => rows.forEach((row) => (values[next++] = valueOf(row, doc))));
    return values;
  }
  return {
    doc: column(new Int32Array(size), (_, doc) => doc),
    label: column(new Uint8Array(size), (row) => row.label),
    intra: column(new Uint8Array(size), (row) => Number(isIntraSentential(row))),
    antecedent: column(new Int32Array(size), (row) => row.antecedent.id),
    following: column(new Int32Array(size), (row) => row.following.id),
    entityPair: column(new Int32Array(size), (row) => row.entityPair),
    wordDistance: column(new Int32Array(size), wordDistance),
    cause: column(new Uint8Array(size), (row) => row.cause),
  };
}

/** The usual state of a new corpus, which a screen may show as a next step rather than a failure. */
export class TooFewLabels extends InputError {}

function requireMeasurable(folds: number, labels: Uint8Array): void {
  if (folds === 0) {
    throw new TooFewLabels({
      en: 'No done document has a pair of the chosen types. Mark the relations in at least two documents, and mark them done.',
      ja: '対象の種類のペアを含む完了済みの文書がありません。2件以上の文書で関係を判定し、完了にしてください。',
    });
  }
  if (folds === 1) {
    throw new TooFewLabels({
      en: 'Cross-validation needs at least two different documents that are done and have pairs, and there is only one. Label another.',
      ja: '交差検証には、ペアのある完了済みの文書が2件以上必要ですが、1件しかありません。別の文書も判定して完了にしてください。',
    });
  }
  if (!labels.includes(RELATED)) {
    throw new TooFewLabels({
      en: 'No pair in the done documents is related, so there is nothing to learn or to find. Mark some pairs as related.',
      ja: '完了済みの文書に「関係あり」のペアがないため、学習も評価もできません。関係のあるペアを判定してください。',
    });
  }
}
