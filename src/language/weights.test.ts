import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { AdaGrad } from './adagrad.ts';
import { hashText, packWeights, unpackWeights, Weights } from './weights.ts';

function scoresOf(weights, key) {
  const scores = new Float32Array(weights.columns);
  weights.addTo(scores, 0, key);
  return [...scores];
}

test('the key of a string can be built a piece at a time', async () => {
  await fc.assert(
    fc.property(fc.string(), fc.string(), (a, b) => hashText(b, hashText(a)) === hashText(a + b)),
  );
});

test('rows survive growth and packing, except the slight ones', async () => {
  const row = fc.tuple(fc.integer({ min: -127, max: 127 }), fc.integer({ min: -9, max: 9 }));
  await fc.assert(
    fc.property(fc.dictionary(fc.string(), row), (rows) => {
      const weights = new Weights(2, 1);
      for (const [name, steps] of Object.entries(rows)) {
        const at = weights.ensureRow(hashText(name));
        weights.values.set([steps[0] / 4, steps[1] / 4], at);
      }
      const unpacked = unpackWeights(packWeights(weights, 0.25, 5));
      for (const [name, steps] of Object.entries(rows)) {
        const expected = Math.abs(steps[0]) >= 20 ? [steps[0] / 4, steps[1] / 4] : [0, 0];
        expect(scoresOf(unpacked, hashText(name))).toEqual(expected);
      }
    }),
  );
});

test('AdaGrad finds the minimum of a squared loss', () => {
  const weights = new Weights(2);
  const optimizer = new AdaGrad(weights, 1, 1);
  for (let step = 0; step < 200; step++) {
    const [a, b] = scoresOf(weights, 7);
    optimizer.update(7, Float32Array.of(a - 3, b + 1), 0);
  }
  expect(scoresOf(weights, 7)).toEqual([expect.closeTo(3), expect.closeTo(-1)]);
});
