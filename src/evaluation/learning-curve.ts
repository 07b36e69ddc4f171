import { range } from 'd3';
import { type Chart, chart, lineMark, type Point, symbolMark } from './chart.ts';
import { countAt, type Counts, f1 } from './counts.ts';
import { keepFold } from './cross-validation.ts';
import { itemScores, type RunDocument, viewOf } from './run.ts';
import { runTasks } from './schedule.ts';
import type { Study } from './study.ts';
import type { Language } from './terms.ts';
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

export function learningChart(points: readonly LearningPoint[], language: Language, width: number): Chart {
  const frame = {
    title: { en: 'Learning curve', ja: '学習曲線' }[language],
    width,
    height: Math.round(Math.min(0.6 * width, 360)),
    most: Math.max(1, ...points.map(({ documents }) => 1.04 * documents)),
    xLabel: { en: 'Documents learned from', ja: '学習に使った文書数' }[language],
    yLabel: 'F1 (%)',
    legend: [],
  };
  return chart(frame, (place) => {
    const placed = points.map((point): Point => place([point.documents, 100 * f1(point)]));
    return [lineMark('FULL', placed), ...placed.map((point) => symbolMark('FULL', point, { area: 48 }))];
  });
}
