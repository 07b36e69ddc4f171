import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { probabilitiesOf, TYPE_COUNT } from './lattice.ts';

/** Every set of the names that has no overlap. */
function readingsOf([name, ...rest]) {
  if (!name) return [[]];
  const apart = rest.filter((other) => other.first > name.last);
  return [...readingsOf(rest), ...readingsOf(apart).map((reading) => [name, ...reading])];
}

it('gives each name its share of the odds of all readings', async () => {
  const name = fc
    .tuple(fc.nat(5), fc.nat(2), fc.nat(TYPE_COUNT - 1), fc.integer({ min: -5, max: 40 }))
    .map(([first, extra, type, score]) => ({ first, last: first + extra, type, score }));
  await fc.assert(
    fc.property(fc.array(name, { maxLength: 8 }), (names) => {
      names.sort((a, b) => a.first - b.first);
      const scores = new Float32Array(names.length * TYPE_COUNT).fill(-Infinity);
      for (const [row, { type, score }] of names.entries()) scores[row * TYPE_COUNT + type] = score;
      const probabilities = probabilitiesOf(scores, names);

      const oddsOf = (readings) =>
        readings.reduce((sum, reading) => sum + Math.exp(reading.reduce((a, b) => a + b.score, 0)), 0);
      const readings = readingsOf(names);
      for (const [row, each] of names.entries()) {
        const share = oddsOf(readings.filter((reading) => reading.includes(each))) / oddsOf(readings);
        expect(probabilities[row * TYPE_COUNT + each.type]).toBeCloseTo(share, 4);
      }
    }),
  );
});
