import { range } from 'd3';
import { countAt, type Counts } from './counts.ts';
import { keepFold } from './cross-validation.ts';
import { itemScores, type RunDocument, viewOf } from './run.ts';
import { runTasks } from './schedule.ts';
import type { Study } from './study.ts';
import type { TrainerHandle } from './trainer.ts';

/** FULL's counts by entity pair, when each fold's model learns from this many documents on average. */
export interface LearningPoint extends Counts {
  documents: number;
}

const SHARES = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];

/**
 * Cross-validates FULL on growing shares of the training documents, each within the next. The test folds
 * stay whole, so every point is measured on the same pairs.
 */
export async function learningCurve(
  study: Study,
  trainers: readonly TrainerHandle[],
  onProgress?: (points: LearningPoint[], fraction: number) => void,
): Promise<LearningPoint[]> {
  const { run } = study;
  const view = viewOf(run.pairs, 'entity');
  const folds = range(run.settings.folds);
  // Texts are numbered at random, so the lowest numbers are a random sample.
  const pools = folds.map((fold) =>
    run.documents.filter((doc) => doc.fold !== fold).sort((a, b) => a.text - b.text),
  );
  const sizes = new Set(
    SHARES.map((share) => Math.ceil(share * Math.max(...pools.map(({ length }) => length)))),
  );

  const steps = [...sizes].map((size) => ({
    samples: pools.map((pool) => new Set(pool.slice(0, size))),
    scores: new Float32Array(run.pairs.doc.length),
    foldsLeft: folds.length,
  }));
  const tasks = steps.flatMap((step) =>
    folds.map((fold) => ({
      featureSet: 'FULL' as const,
      learnsFrom: (doc: RunDocument) => step.samples[fold].has(doc),
      step,
      fold,
    })),
  );

  const points: LearningPoint[] = [];
  await runTasks(study, tasks, trainers, ({ step, fold }, advance, fraction) => {
    if (advance.fraction < 1) return;
    keepFold(run, fold, advance.scores, step.scores);
    if (--step.foldsLeft === 0) {
      const documents = step.samples.reduce((sum, { size }) => sum + size, 0) / folds.length;
      points.push({
        documents,
        ...countAt(view.items, itemScores(view, step.scores), run.thresholds.FULL).total,
      });
      points.sort((a, b) => a.documents - b.documents);
    }
    onProgress?.(points, fraction);
  });
  return points;
}
