import { type Counts, inScope, type Items, precision, type Scope } from './counts.ts';

/** The counts when everything that scores `threshold` or more is detected. */
export interface CurvePoint extends Counts {
  threshold: number;
}

export interface Curve {
  /** From the highest threshold down, one for each score that some related item has. */
  points: CurvePoint[];
  averagePrecision: number;
}

/**
 * The recall-precision curve (paper, Figure 3). Items that tie enter together, so their order cannot
 * flatter a model. Average precision weights each point's precision by the recall that it adds.
 */
export function curveOf(items: Items, scores: Float32Array, scope: Scope): Curve {
  const counted = (index: number) => inScope(items, index, scope) && !Number.isNaN(scores[index]);
  const related = scores.filter((_, index) => items.related[index] === 1 && counted(index));
  const thresholds = Float32Array.from(new Set(related)).sort().reverse();
  const points = Array.from(thresholds, (threshold) => ({
    threshold,
    right: 0,
    found: 0,
    gold: related.length,
  }));

  // Related items are few, so placing each item among their scores is quicker than sorting all.
  for (let index = 0; index < scores.length; index++) {
    const point = counted(index) ? points.at(firstReached(thresholds, scores[index])) : undefined;
    if (!point) continue;
    point.found++;
    point.right += items.related[index];
  }

  let [right, found, averagePrecision] = [0, 0, 0];
  for (const point of points) {
    const recallAdded = point.right / point.gold;
    point.right = right += point.right;
    point.found = found += point.found;
    averagePrecision += recallAdded * precision(point);
  }
  return { points, averagePrecision };
}

/** The index of the first of the falling thresholds that the score reaches, or their number. */
function firstReached(thresholds: Float32Array, score: number): number {
  let low = 0;
  let high = thresholds.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (thresholds[middle] > score) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** At most `limit` points, evenly spread, with both ends kept. */
export function thin<T>(points: ArrayLike<T>, limit: number): T[] {
  if (points.length <= limit) return Array.from(points);
  const step = (points.length - 1) / (limit - 1);
  return Array.from({ length: limit }, (_, index) => points[Math.round(index * step)]);
}
