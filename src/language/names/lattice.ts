import { IREX_TYPES } from '../../corpus/entity-types.ts';
import type { Candidate } from './candidates.ts';
import type { Features } from './feature-list.ts';
import { AS_FIRST, AS_LAST, AS_PART, UNIT_GROUPS } from './unit-features.ts';

/*
 * A semi-Markov conditional random field. A reading of a sentence is a set of typed candidates that do not
 * overlap, and its log odds against the reading without names is the sum of their scores. Scores and
 * probabilities are arrays with a row for each candidate and a column for each type.
 */

export const TYPE_COUNT = IREX_TYPES.length;

/** A name that scores less counts as impossible, which saves nearly all of the arithmetic. */
const HOPELESS = -6;

/** Adds the weights of each group of features to that group's row of the sums. */
export interface Scorer {
  sumGroups(features: Features, sums: Float32Array): void;
}

/** The part of each candidate's score that comes from the features of its units. */
export function scoreByUnits(
  scorer: Scorer,
  features: Features,
  candidates: readonly Candidate[],
): Float32Array {
  const sums = new Float32Array((features.starts.length - 1) * TYPE_COUNT);
  scorer.sumGroups(features, sums);
  const scores = new Float32Array(candidates.length * TYPE_COUNT);
  for (let index = 0; index < candidates.length; index++) {
    const { first, last } = candidates[index];
    addRow(scores, index, sums, first * UNIT_GROUPS + AS_FIRST);
    addRow(scores, index, sums, last * UNIT_GROUPS + AS_LAST);
    for (let unit = first; unit <= last; unit++) addRow(scores, index, sums, unit * UNIT_GROUPS + AS_PART);
  }
  return scores;
}

/** The reverse: carries a gradient from the candidates back to the groups of their units. */
export function spreadToUnits(
  gradient: Float32Array,
  { starts }: Features,
  candidates: readonly Candidate[],
): Float32Array {
  const sums = new Float32Array((starts.length - 1) * TYPE_COUNT);
  for (let index = 0; index < candidates.length; index++) {
    const { first, last } = candidates[index];
    addRow(sums, first * UNIT_GROUPS + AS_FIRST, gradient, index);
    addRow(sums, last * UNIT_GROUPS + AS_LAST, gradient, index);
    for (let unit = first; unit <= last; unit++) addRow(sums, unit * UNIT_GROUPS + AS_PART, gradient, index);
  }
  return sums;
}

export function addRow(
  target: Float32Array,
  targetRow: number,
  source: Float32Array,
  sourceRow: number,
): void {
  for (let type = 0; type < TYPE_COUNT; type++) {
    target[targetRow * TYPE_COUNT + type] += source[sourceRow * TYPE_COUNT + type];
  }
}

/** The probability of each typed candidate over all readings, by the forward-backward algorithm. */
export function probabilitiesOf(scores: Float32Array, candidates: readonly Candidate[]): Float32Array {
  const probabilities = new Float32Array(scores.length);
  const live: number[] = [];
  for (let cell = 0; cell < scores.length; cell++) if (scores[cell] > HOPELESS) live.push(cell);
  if (live.length === 0) return probabilities;
  const spanOf = (cell: number) => candidates[Math.floor(cell / TYPE_COUNT)];
  const length = live.reduce((most, cell) => Math.max(most, spanOf(cell).last + 1), 0);

  // The log of the total odds of all readings of the units before each position, and from it on.
  const before = new Float64Array(length + 1).fill(-Infinity);
  before[0] = 0;
  for (let position = 0, next = 0; position < length; position++) {
    for (; next < live.length && spanOf(live[next]).first === position; next++) {
      const end = spanOf(live[next]).last + 1;
      before[end] = addLogs(before[end], before[position] + scores[live[next]]);
    }
    before[position + 1] = addLogs(before[position + 1], before[position]);
  }
  const after = new Float64Array(length + 1);
  for (let position = length - 1, next = live.length - 1; position >= 0; position--) {
    after[position] = after[position + 1];
    for (; next >= 0 && spanOf(live[next]).first === position; next--) {
      const onward = scores[live[next]] + after[spanOf(live[next]).last + 1];
      after[position] = addLogs(after[position], onward);
      probabilities[live[next]] = Math.exp(before[position] + onward - before[length]);
    }
  }
  return probabilities;
}

function addLogs(a: number, b: number): number {
  if (a === -Infinity) return b;
  return Math.max(a, b) + Math.log(1 + Math.exp(-Math.abs(a - b)));
}
