import { byScope, countAt, type Counts, type Scope } from './counts.ts';
import { type Curve, curveOf, thin } from './curve.ts';
import { itemScores, type Run, type View } from './run.ts';
import { type Model, MODELS } from './settings.ts';

export type Thresholds = Partial<Record<Model, number>>;

/** One model of a run, seen by mention pair or by entity. */
export interface ScoredModel {
  model: Model;
  /** As in the paper, WD carries its distance: WD10. */
  name: string;
  threshold: number;
  /** A score for each item of the view. */
  scores: Float32Array;
}

function scoredModel(model: Model, view: View, scores: Float32Array, threshold: number): ScoredModel {
  const name = model === 'WD' ? `WD${-threshold}` : model;
  return { model, name, threshold, scores: itemScores(view, scores) };
}

export function scoredModels(run: Run, view: View, thresholds: Thresholds = {}): ScoredModel[] {
  return MODELS.flatMap((model) => {
    const scores = run.scores[model];
    return scores ? scoredModel(model, view, scores, thresholds[model] ?? run.thresholds[model]) : [];
  });
}

export interface Result extends Omit<ScoredModel, 'scores'> {
  counts: Record<Scope, Counts>;
  curves: Record<Scope, Curve>;
}

/** Finer than any figure can show. */
const CURVE_POINTS = 600;

/** Counts and curves, small enough to post to a page many times a second. */
export function resultsOf(
  { items }: View,
  models: readonly ScoredModel[],
  mostPoints = CURVE_POINTS,
): Result[] {
  return models.map(({ scores, ...model }) => ({
    ...model,
    counts: countAt(items, scores, model.threshold),
    curves: byScope((scope) => {
      const { points, averagePrecision } = curveOf(items, scores, scope);
      return { points: thin(points, mostPoints), averagePrecision };
    }),
  }));
}

/** The same result, counted at another threshold. */
export function recounted(result: Result, run: Run, view: View, threshold: number | undefined): Result {
  const pairScores = run.scores[result.model];
  if (threshold === undefined || !pairScores) return result;
  const { name, scores } = scoredModel(result.model, view, pairScores, threshold);
  return { ...result, name, threshold, counts: countAt(view.items, scores, threshold) };
}
