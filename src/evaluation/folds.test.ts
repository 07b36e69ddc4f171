import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealFolds } from './folds.ts';

const doc = fc.record({ text: fc.stringMatching(/^[a-f]{1,2}$/), hasRelated: fc.boolean() });
const spread = (sizes) => Math.max(...sizes) - Math.min(...sizes);

test('equal texts share a fold, whatever their spacing and width', () => {
  const texts = ['2007年 東京', '大阪', '２００７年東京\n', '京都'];
  const [first, , third] = dealFolds(
    texts.map((text) => ({ text, hasRelated: true })),
    10,
    1,
  );
  expect(third).toEqual(first);
});

test('texts, and those with related pairs, are spread evenly over as many folds as they can fill', async () => {
  await fc.assert(
    fc.property(
      fc.uniqueArray(doc, { selector: ({ text }) => text, minLength: 1 }),
      fc.integer({ min: 2, max: 10 }),
      fc.nat(),
      (documents, folds, seed) => {
        const placements = dealFolds(documents, folds, seed);
        const members = Array.from({ length: Math.min(folds, documents.length) }, (_, fold) =>
          documents.filter((__, index) => placements[index].fold === fold),
        );
        expect(members.flat()).toHaveLength(documents.length);
        expect(spread(members.map(({ length }) => length))).toBeLessThanOrEqual(1);
        expect(
          spread(members.map((fold) => fold.filter(({ hasRelated }) => hasRelated).length)),
        ).toBeLessThanOrEqual(1);
      },
    ),
  );
});

test('the order of the documents does not matter', async () => {
  await fc.assert(
    fc.property(fc.array(doc), (documents) => {
      expect(dealFolds(documents.toReversed(), 3, 7).reverse()).toEqual(dealFolds(documents, 3, 7));
    }),
  );
});

test('the seed does', () => {
  const documents = Array.from({ length: 30 }, (_, index) => ({ text: `${index}`, hasRelated: true }));
  expect(dealFolds(documents, 3, 1)).not.toEqual(dealFolds(documents, 3, 2));
});
