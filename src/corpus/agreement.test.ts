import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseMarkup } from '../formats/markup.ts';
import { addToAgreement, kappa, noAgreement, positiveF1 } from './agreement.ts';
import { PERSON_LOCATION } from './entity-types.ts';
import { ADJUDICATED, MODEL_LABELLED } from './labels.ts';

// Mentions 0 to 5 are 葵 金沢 蓮 奈良 金沢 京都: two people by three places.
const [doc] = parseMarkup('{葵}は[金沢]に住む。{蓮}は[奈良]から[金沢]と[京都]へ行った。');
const said = (annotator, from, to, verdict = 'related') => ({ annotator, from, to, verdict });
const done = (annotator) => ({ annotator, typePairs: PERSON_LOCATION, mentions: [0, 1, 2, 3, 4, 5] });

function agreementOn(judgements, finished) {
  const agreement = noAgreement();
  addToAgreement(agreement, { ...doc, judgements, completions: finished.map(done) }, PERSON_LOCATION);
  return { ...agreement, comparisons: [...agreement.comparisons.values()] };
}

it('gives the worked values of a table', () => {
  // They agree on 35 of 50; chance gives 0.5 × 0.6 + 0.5 × 0.4 = 0.5; (0.7 − 0.5) / (1 − 0.5) = 0.4.
  const table = { both: 20, onlyFirst: 5, onlySecond: 10, neither: 15 };
  expect(kappa(table)).toBeCloseTo(0.4, 12);
  expect(positiveF1(table)).toBeCloseTo(40 / 55, 12);
});

it('gives no credit for saying "no" to everything', () => {
  const table = { both: 0, onlyFirst: 22, onlySecond: 0, neither: 978 };
  expect([kappa(table), positiveF1(table)]).toEqual([0, 0]);
});

it('has no value where there is nothing to agree on', () => {
  const table = { both: 0, onlyFirst: 0, onlySecond: 0, neither: 9 };
  expect([kappa(table), positiveF1(table)]).toEqual([undefined, undefined]);
});

it('equals the textbook form of kappa', async () => {
  const cell = fc.integer({ min: 1, max: 500 });
  await fc.assert(
    fc.property(cell, cell, cell, cell, (both, onlyFirst, onlySecond, neither) => {
      const pairs = both + onlyFirst + onlySecond + neither;
      const [p, q] = [(both + onlyFirst) / pairs, (both + onlySecond) / pairs];
      const chance = p * q + (1 - p) * (1 - q);
      const expected = ((both + neither) / pairs - chance) / (1 - chance);
      expect(kappa({ both, onlyFirst, onlySecond, neither })).toBeCloseTo(expected, 9);
    }),
  );
});

it('counts by entity pair, with the "no" of being done and without the unsure', () => {
  const judgements = [
    said('ken', 2, 1),
    said('mei', 2, 4),
    said('ken', 0, 1),
    said('mei', 2, 5, 'unsure'),
    said(ADJUDICATED, 0, 1),
  ];
  expect(agreementOn(judgements, ['ken', 'mei'])).toEqual({
    comparisons: [
      { first: 'ken', second: 'mei', documents: 1, both: 1, onlyFirst: 1, onlySecond: 0, neither: 3 },
    ],
    disagreements: 2,
    settled: 1,
  });
});

it('compares an unfinished annotator only where they have judged', () => {
  const { comparisons } = agreementOn([said('ken', 0, 1), said('mei', 2, 3)], ['ken']);
  expect(comparisons).toMatchObject([{ both: 0, onlyFirst: 0, onlySecond: 1, neither: 0 }]);
});

it('finds nothing to settle between a person and a model', () => {
  expect(agreementOn([said('mei', 0, 1)], ['mei', MODEL_LABELLED]).disagreements).toBe(0);
});
