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
  const all = descending(scores.filter((_, index) => counted(index)));
  const related = descending(scores.filter((_, index) => items.related[index] === 1 && counted(index)));

  const points: CurvePoint[] = [];
  let [right, found, area] = [0, 0, 0];
  while (right < related.length) {
    const threshold = related[right];
    const before = right;
    while (related[right] === threshold) right++;
    while (all[found] >= threshold) found++;
    const point = { threshold, right, found, gold: related.length };
    points.push(point);
    area += (precision(point) * (right - before)) / related.length;
  }
  return { points, averagePrecision: area };
}

const descending = (scores: Float32Array): Float32Array => scores.sort().reverse();

/** At most `limit` points, evenly spread, with both ends kept. */
export function thin<T>(points: readonly T[], limit: number): T[] {
  if (points.length <= limit) return [...points];
  const step = (points.length - 1) / (limit - 1);
  return Array.from({ length: limit }, (_, index) => points[Math.round(index * step)]);
}
