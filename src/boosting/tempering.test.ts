import { expect, test } from 'vitest';
import { sigmoid } from './arithmetic.ts';
import { trustIn } from './tempering.ts';

const examples = (factor, shift, weight) =>
  [-6, -4, -2, -1, 0, 1, 3].map((score) => ({ score, target: sigmoid(factor * score + shift), weight }));

test.each([
  [0.5, -1, 0.5],
  [1, 2, 1],
  [2, 0, 1],
  [-1, 0, 0],
])('finds the factor %d beside a shift of %d, within 0 and 1', (factor, shift, trust) => {
  expect(trustIn(examples(factor, shift, 10_000), 100)).toBeCloseTo(trust, 1);
});

test('a few examples hardly shake it', () => {
  expect(trustIn(examples(0, 0, 1), 100)).toBeGreaterThan(0.9);
});
