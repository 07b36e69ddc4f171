import { expect, test } from 'vitest';
import { intervalOf, pValue, resample, RESAMPLES } from './bootstrap.ts';
import { recall } from './counts.ts';

const hit = { right: 1, found: 1, gold: 1 };
const miss = { right: 0, found: 0, gold: 1 };
const documents = (hits, size) => Array.from({ length: size }, (_, index) => (index < hits ? hit : miss));

test('the interval cuts 2.5% from each end', () => {
  expect(intervalOf(Array.from({ length: 201 }, (_, index) => 200 - index))).toEqual([5, 195]);
});

test('p doubles the rarer side, and counts a tie against the difference', () => {
  expect(pValue([-1, 0, ...Array(97).fill(1)])).toBe((2 * 3) / 100);
  expect(pValue(Array(99).fill(-1))).toBe(2 / 100);
  expect(pValue([0, 0, 0])).toBe(1);
});

test('a recall of 50 in 100 documents gets the binomial interval, 40% to 60%', () => {
  const [draws] = resample([documents(50, 100)], 1);
  const [low, high] = intervalOf(draws.map(recall));
  expect(draws).toHaveLength(RESAMPLES);
  expect(Math.abs(low - 0.4)).toBeLessThan(0.015);
  expect(Math.abs(high - 0.6)).toBeLessThan(0.015);
});

test('a system that wins 3 of 100 documents and loses none has p = 2 × 0.97¹⁰⁰', () => {
  const [better, worse] = resample([documents(53, 100), documents(50, 100)], 1);
  const differences = better.map((counts, draw) => recall(counts) - recall(worse[draw]));
  expect(Math.min(...differences)).toBe(0);
  expect(Math.abs(pValue(differences) - 2 * 0.97 ** 100)).toBeLessThan(0.03);
});
