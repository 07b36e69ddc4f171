import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exp, log, sigmoid } from './arithmetic.ts';

test('exp and log agree with the engine to the last bits', async () => {
  await fc.assert(
    fc.property(fc.double({ min: -700, max: 700, noNaN: true }), (x) => {
      expect(Math.abs(exp(x) / Math.exp(x) - 1)).toBeLessThan(1e-15);
      expect(Math.abs(log(Math.exp(x)) - Math.log(Math.exp(x)))).toBeLessThanOrEqual(
        1e-15 * Math.abs(x) + 1e-20,
      );
    }),
    { numRuns: 1000 },
  );
});

test('extremes saturate', () => {
  expect([sigmoid(-1e9), sigmoid(0), sigmoid(Infinity), log(0)]).toEqual([0, 0.5, 1, -Infinity]);
});
