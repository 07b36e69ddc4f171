import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { KEY_MASK, Weights } from '../weights.ts';
import { TYPE_COUNT } from './lattice.ts';
import { packTable, Table } from './table.ts';

it('sums the weights that it was packed from, and nothing for other keys', async () => {
  const key = fc.oneof(
    fc.integer(),
    fc.nat(20),
    fc.nat(20).map((below) => KEY_MASK - below),
  );
  const row = fc.array(fc.integer({ min: -30, max: 30 }), { minLength: TYPE_COUNT, maxLength: TYPE_COUNT });
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(key, row), { maxLength: 60, size: 'max' }),
      fc.array(key),
      (rows, others) => {
        const weights = new Weights(TYPE_COUNT);
        for (const [feature, tenths] of rows) {
          const at = weights.ensureRow(feature);
          weights.values.set(
            tenths.map((tenth) => tenth / 10),
            at,
          );
        }
        const keys = Int32Array.from([...rows.map(([feature]) => feature), ...others]);
        const expected = new Float32Array(TYPE_COUNT);
        for (const feature of keys) weights.addTo(expected, 0, feature);

        const sums = new Float32Array(TYPE_COUNT);
        new Table(packTable([{ weights, least: 0 }])).sumGroups(
          { keys, starts: Int32Array.of(0, keys.length) },
          sums,
        );
        expect([...sums]).toEqual([...expected].map((sum) => expect.closeTo(sum, 3)));
      },
    ),
  );
});
