import { range } from 'd3';
import type { FeatureSet } from '../relations/features/feature-sets.ts';
import type { Run, RunDocument } from './run.ts';
import { runTasks } from './schedule.ts';
import type { Study } from './study.ts';
import type { TrainerHandle } from './trainer.ts';

export interface FoldProgress {
  model: FeatureSet;
  /** Counted from 0. */
  fold: number;
  round: number;
  /** Of the whole experiment, from 0 to 1. */
  fraction: number;
}

/** Copies the scores of the pairs in one fold. */
export function keepFold(
  { documents, pairs }: Run,
  fold: number,
  from: Float32Array,
  into: Float32Array,
): void {
  for (let pair = 0; pair < from.length; pair++) {
    if (documents[pairs.doc[pair]].fold === fold) into[pair] = from[pair];
  }
}

/**
 * Trains each model without each fold, and writes its scores for that fold into the study's run as the
 * rounds go. Scores that the run starts with, from an earlier cross-validation, stand until their fold
 * has ended; the folds that lack some go first.
 */
export async function crossValidate(
  study: Study,
  trainers: readonly TrainerHandle[],
  onProgress?: (progress: FoldProgress) => void,
): Promise<Run> {
  const { run } = study;
  const models = run.settings.models.filter((model) => model !== 'WD');
  const tasks = models.flatMap((featureSet) => {
    const scores = run.scores[featureSet] ?? new Float32Array(run.pairs.doc.length).fill(NaN);
    run.scores[featureSet] = scores;
    const unscored = unscoredFolds(run, scores);
    return range(run.settings.folds).map((fold) => ({
      featureSet,
      fold,
      scores,
      isUnscored: unscored.has(fold),
      learnsFrom: (doc: RunDocument) => doc.fold !== fold,
    }));
  });
  tasks.sort((a, b) => Number(b.isUnscored) - Number(a.isUnscored) || a.fold - b.fold);

  await runTasks(study, tasks, trainers, ({ featureSet, fold, scores, isUnscored }, advance, fraction) => {
    if (advance.fraction === 1 || (isUnscored && advance.round > 0))
      keepFold(run, fold, advance.scores, scores);
    onProgress?.({ model: featureSet, fold, round: advance.round, fraction });
  });
  return run;
}

function unscoredFolds({ documents, pairs }: Run, scores: Float32Array): Set<number> {
  const folds = new Set<number>();
  scores.forEach((score, pair) => Number.isNaN(score) && folds.add(documents[pairs.doc[pair]].fold));
  return folds;
}

/** Starts a run with an earlier one's scores for the same pairs: they too come from models that never saw them. */
export function carryScores(earlier: Run, run: Run): void {
  const keysOf = ({ documents, pairs }: Run) =>
    Array.from(
      pairs.doc,
      (doc, pair) => `${documents[doc].id} ${pairs.antecedent[pair]} ${pairs.following[pair]}`,
    );
  const indexOf = new Map(keysOf(earlier).map((key, pair) => [key, pair]));
  const sources = keysOf(run).map((key) => indexOf.get(key));
  for (const model of run.settings.models) {
    const scores = earlier.scores[model];
    if (!scores || model === 'WD') continue;
    run.scores[model] = Float32Array.from(sources, (source) => (source === undefined ? NaN : scores[source]));
  }
}
