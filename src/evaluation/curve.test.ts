import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countAt, f1, precision, recall } from './counts.ts';
import { curveOf, thin } from './curve.ts';

/** Each row is a score, whether the pair is related, and whether it lies in one sentence. */
function scored(rows) {
  const items = {
    doc: new Int32Array(rows.length),
    related: Uint8Array.from(rows, (row) => row[1]),
    intra: Uint8Array.from(rows, (row) => row[2] ?? 1),
  };
  return [items, Float32Array.from(rows, (row) => row[0])] as const;
}

test('counts are split by scope, and a score at the threshold is detected', () => {
  const counts = countAt(
    ...scored([
      [3, 1, 1],
      [2, 0, 1],
      [2, 1, 0],
      [1, 1, 0],
      [1, 1, 0],
      [0, 0, 0],
    ]),
    2,
  );
  expect(counts).toEqual({
    total: { right: 2, found: 3, gold: 4 },
    intra: { right: 1, found: 2, gold: 1 },
    inter: { right: 1, found: 1, gold: 3 },
  });
  expect([precision, recall, f1].map((measure) => measure(counts.total))).toEqual([2 / 3, 2 / 4, 4 / 7]);
});

test('average precision of the ranking + − + − − + is (1/1 + 2/3 + 3/6) / 3', () => {
  const curve = curveOf(...scored([1, 0, 1, 0, 0, 1].map((related, rank) => [-rank, related])), 'total');
  expect(curve.averagePrecision).toBeCloseTo(13 / 18, 12);
});

test('tied items enter together', () => {
  const curve = curveOf(
    ...scored([
      [5, 1],
      [2, 1],
      [2, 1],
      [2, 0],
      [2, 0],
      [1, 0],
      [0, 1],
    ]),
    'total',
  );
  expect(curve.points).toEqual([
    { threshold: 5, right: 1, found: 1, gold: 4 },
    { threshold: 2, right: 3, found: 5, gold: 4 },
    { threshold: 0, right: 4, found: 7, gold: 4 },
  ]);
  expect(curve.averagePrecision).toBeCloseTo((1 / 4) * 1 + (2 / 4) * (3 / 5) + (1 / 4) * (4 / 7), 12);
});

test('a model that scores everything alike has the base rate as its average precision', () => {
  expect(
    curveOf(
      ...scored([
        [0, 1],
        [0, 0],
        [0, 0],
        [0, 0],
      ]),
      'total',
    ).averagePrecision,
  ).toBe(0.25);
});

test('a scope without related items has no curve', () => {
  expect(
    curveOf(
      ...scored([
        [1, 1, 1],
        [1, 0, 0],
      ]),
      'inter',
    ),
  ).toEqual({ points: [], averagePrecision: 0 });
});

test('every point is what counting at its threshold gives, in any order and with scores still missing', async () => {
  const row = fc.tuple(fc.constantFrom(-1, -0, 0, 0.1, 0.5, NaN), fc.nat(1), fc.nat(1));
  await fc.assert(
    fc.property(fc.array(row), fc.constantFrom('total', 'intra', 'inter'), (rows, scope) => {
      const curve = curveOf(...scored(rows), scope);
      for (const { threshold, ...counts } of curve.points) {
        expect(counts).toEqual(countAt(...scored(rows), threshold)[scope]);
      }
      expect(curveOf(...scored(rows.toReversed()), scope)).toEqual(curve);
    }),
  );
});

test('thinning keeps both ends', () => {
  expect(thin([0, 1, 2, 3, 4, 5, 6], 3)).toEqual([0, 3, 6]);
});
