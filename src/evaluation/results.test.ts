import { expect, test } from 'vitest';
import { curveChart } from './curve-chart.ts';
import { toSvg } from './drawing.ts';
import { mistakesOf } from './mistakes.ts';
import { PUBLISHED } from './paper.ts';
import { pairsTable, resultsTable } from './paper-tables.ts';
import { recounted, resultsOf, scoredModels } from './results.ts';
import { RELATED, SPARE, UNRELATED, viewOf } from './run.ts';
import { DEFAULT_EXPERIMENT, thresholdsOf } from './settings.ts';
import { compareRuns } from './significance.ts';
import { cellText } from './table.ts';

// prettier-ignore
const ROWS = [
  // doc, entity pair, label, intra, WD, STR
  [0, 0, RELATED,   0, -12, -0.1],
  [0, 0, SPARE,     1,  -2,  0.4],
  [0, 1, UNRELATED, 1,  -3,  0],
  [1, 0, RELATED,   0, -20,  0.2],
  [1, 1, UNRELATED, 0, -30,  0.1],
  [1, 1, UNRELATED, 0, -40,  0.3],
];
const column = (index) => Float32Array.from(ROWS, (row) => row[index]);
const run = {
  settings: DEFAULT_EXPERIMENT,
  thresholds: thresholdsOf(DEFAULT_EXPERIMENT),
  documents: [7, 8].map((id, index) => ({ id, text: index, fold: index })),
  pairs: {
    doc: column(0),
    entityPair: column(1),
    label: column(2),
    intra: column(3),
    antecedent: [...ROWS.keys()],
    following: ROWS.map(() => 9),
    cause: ROWS.map(() => 3),
  },
  scores: { WD: column(4), STR: column(5) },
};

function seenBy(unit) {
  const view = viewOf(run.pairs, unit);
  const models = scoredModels(run, view);
  return { view, models, results: resultsOf(view, models) };
}

const textOf = ({ columns, rows }) =>
  rows.map((row) => row.map((cell, index) => cellText(cell, columns[index])));

test('by mention, a spare pair is left out and a margin of zero is no detection', () => {
  const { view, results } = seenBy('mention');
  expect(results[1].counts.total).toEqual({ right: 1, found: 3, gold: 2 });
  expect(textOf(pairsTable(view.items, 'mention', 'en')).map(([, share]) => share)).toEqual([
    '0.0 (0/1)',
    '50.0 (2/4)',
    '40.0 (2/5)',
  ]);
});

test('by entity, the best pair speaks for all', () => {
  expect(seenBy('entity').results[1].counts).toEqual({
    total: { right: 2, found: 3, gold: 2 },
    intra: { right: 1, found: 1, gold: 1 },
    inter: { right: 1, found: 2, gold: 1 },
  });
});

test('WD is named after the distance at which it is counted', () => {
  const { view, results } = seenBy('mention');
  expect(recounted(results[0], run, view, -20)).toMatchObject({
    name: 'WD20',
    counts: { total: { right: 2, found: 3, gold: 2 } },
  });
});

test('mistakes come worst first, and can be held against another model', () => {
  const { view, models } = seenBy('mention');
  const [wd, str] = models;
  const pairsOf = (mistakes) => mistakes.map(({ from }) => from);
  expect(pairsOf(mistakesOf(run, view, 'total', wd))).toEqual([3, 2, 0]);
  expect(pairsOf(mistakesOf(run, view, 'total', wd, str))).toEqual([3, 2]);
  expect(pairsOf(mistakesOf(run, view, 'intra', wd))).toEqual([2]);
});

test('a wrong entity pair is shown at its best-scoring mentions', () => {
  const { view, models } = seenBy('entity');
  expect(mistakesOf(run, view, 'total', models[1])).toMatchObject([
    { documentId: 8, from: 5, related: false },
  ]);
});

test('two runs are compared model by model', () => {
  const perfect = column(2).map((label) => (label === RELATED ? 1 : -1));
  const [wd, str] = compareRuns(run, { ...run, scores: { ...run.scores, STR: perfect } });
  expect(wd.scopes.total.difference).toMatchObject({ value: 0, interval: [0, 0], p: 1 });
  expect(str.scopes.total.difference.value).toBeCloseTo(1 - 2 / 5);
});

test('the published counts give the row that the paper prints', () => {
  const table = resultsTable([{ name: 'STR-CS', counts: PUBLISHED['STR-CS'] }], 'mention', 'en');
  expect(textOf(table)[0].filter((cell) => cell.includes('/'))).toEqual([
    '73.7 (2902/3935)',
    '56.8 (2902/5110)',
    '80.1 (2554/3187)',
    '76.6 (2554/3333)',
    '46.5 (348/748)',
    // The paper prints 27.6 here, which its own counts do not give.
    '19.6 (348/1777)',
  ]);
});

test('the figure puts a model’s symbol at its recall and precision, and keeps names as text', () => {
  const { results } = seenBy('mention');
  const chart = curveChart(results, {
    scope: 'total',
    language: 'en',
    width: 600,
    other: { name: '<b>', results },
  });
  const symbol = chart.marks.find((mark) => mark.fill === 'STR');
  expect(chart.x.invert(symbol.at[0])).toBeCloseTo(50);
  expect(chart.y.invert(symbol.at[1])).toBeCloseTo(100 / 3);
  expect(toSvg(chart)).toContain('>&#60;b&#62;</text>');
  expect(toSvg(chart)).not.toMatch(/NaN|undefined/);
});
