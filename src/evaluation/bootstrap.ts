import { quantileSorted } from 'd3';
import { seededRandom } from '../boosting/random.ts';
import type { Counts } from './counts.ts';

export const RESAMPLES = 1000;

/**
 * Draws as many documents as there are, with replacement, again and again, and sums each system's counts
 * over every draw. `systems[s][d]` are the counts of system s in document d. All systems share the
 * draws, which is what makes a test between two of them paired.
 */
export function resample(systems: readonly (readonly Counts[])[], seed: number): Counts[][] {
  const random = seededRandom(seed);
  const times = new Int32Array(systems.at(0)?.length ?? 0);
  const sums = systems.map((): Counts[] => []);
  for (let draw = 0; draw < RESAMPLES; draw++) {
    times.fill(0);
    for (let pick = 0; pick < times.length; pick++) times[Math.floor(random() * times.length)]++;
    systems.forEach((documents, system) => sums[system].push(weightedSum(documents, times)));
  }
  return sums;
}

function weightedSum(documents: readonly Counts[], times: Int32Array): Counts {
  let [right, found, gold] = [0, 0, 0];
  for (let index = 0; index < documents.length; index++) {
    right += times[index] * documents[index].right;
    found += times[index] * documents[index].found;
    gold += times[index] * documents[index].gold;
  }
  return { right, found, gold };
}

export type Interval = [low: number, high: number];

/** The 95% percentile interval. */
export function intervalOf(values: readonly number[]): Interval {
  const sorted = values.toSorted((a, b) => a - b);
  return [quantileSorted(sorted, 0.025) ?? NaN, quantileSorted(sorted, 0.975) ?? NaN];
}

/** Two-sided: twice the share of resampled differences on the rarer side of zero, and never quite 0. */
export function pValue(differences: readonly number[]): number {
  const below = differences.filter((difference) => difference <= 0).length;
  const above = differences.filter((difference) => difference >= 0).length;
  return Math.min(1, (2 * (Math.min(below, above) + 1)) / (differences.length + 1));
}
