import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseMarkup } from '../formats/markup.ts';
import { applyEdits } from './edit.ts';
import { ALL_TYPE_PAIRS, PERSON_LOCATION } from './entity-types.ts';
import { finishingEdits, judgementOn, standingsOf, stateOf } from './standing.ts';
import { estimatesFor, nearestLink, updateEstimates, worksheetOf } from './worksheet.ts';

const [labelled] = parseMarkup(
  '{葵}は[金沢]に住む。{蓮}は[奈良]へ行き、[金沢]で{葵}と会った。 | 蓮 奈良:行き',
);
const fresh = { ...labelled, judgements: [], completions: [] };
const word = { start: 5, end: 7 };
const estimates = [
  { from: 0, to: 1, score: 0.9, related: true, word },
  { from: 2, to: 3, score: 0.4, related: false },
];
const sheetWith = (given, typePairs = PERSON_LOCATION) =>
  worksheetOf(fresh.text, fresh.mentions, typePairs, given);
const sheet = sheetWith(estimates);
const namesOf = ({ first, second }) => first.name + second.name;
const statesOf = (doc, blind = false) => {
  const { on } = standingsOf(doc, sheet, 'mei', blind);
  return Object.fromEntries(sheet.ranked.map((pair) => [namesOf(pair), stateOf(on(pair))]));
};

it('ranks every pair once, scored or not', () => {
  expect(sheet.ranked.map(namesOf)).toEqual(['葵金沢', '蓮奈良', '葵奈良', '蓮金沢']);
  expect(sheetWith([], ALL_TYPE_PAIRS).ranked).toHaveLength(6);
});

it('finishes by accepting the suggestions, with their words, and making the rest "no"', () => {
  const putOff = applyEdits(fresh, [
    { kind: 'judge', judgement: { from: 2, to: 3, verdict: 'unsure', annotator: 'mei' } },
  ]);
  const done = applyEdits(
    putOff,
    finishingEdits(sheet, standingsOf(putOff, sheet, 'mei', false), { annotator: 'mei' }),
  );
  expect(statesOf(done)).toEqual({
    葵金沢: 'related',
    蓮奈良: 'unsure',
    葵奈良: 'unrelated',
    蓮金沢: 'unrelated',
  });
  expect(done.judgements[1]).toEqual({ from: 0, to: 1, verdict: 'related', word, annotator: 'mei' });
});

it("proposes a colleague's relations in place of the model's, and neither when blind", () => {
  expect(statesOf(labelled)).toMatchObject({ 葵金沢: 'open', 蓮奈良: 'suggested' });
  expect(new Set(Object.values(statesOf(labelled, true)))).toEqual(new Set(['open']));
  expect(new Set(Object.values(statesOf(fresh, true)))).toEqual(new Set(['open']));
});

it("suggests what the document's file suggests, if it does", () => {
  const { ranked } = sheetWith(estimatesFor({ suggestions: [{ from: 2, to: 4, score: 0.6 }] }, estimates));
  expect(ranked.filter(({ estimate }) => estimate?.related).map(namesOf)).toEqual(['蓮金沢']);
});

it('takes new scores without reordering pairs or touching judged ones', () => {
  const later = [
    { from: 2, to: 3, score: 0.95, related: true },
    { from: 4, to: 5, score: 0.1, related: false },
  ];
  expect(updateEstimates(fresh.mentions, estimates, later, [])).toEqual([later[1], later[0]]);
  expect(updateEstimates(fresh.mentions, estimates, later, [{ from: 5, to: 1 }])).toEqual([
    estimates[0],
    later[0],
  ]);
});

it('keeps the direction, word and note of a typed relation that is moved', () => {
  const judgement = {
    from: 1,
    to: 0,
    verdict: 'related',
    type: '居住者',
    word,
    note: '要確認',
    annotator: 'mei',
  };
  const moved = judgementOn(
    sheet.ranked[0],
    { judgement },
    'related',
    { annotator: 'mei' },
    { from: 5, to: 4 },
  );
  expect(moved).toEqual({ ...judgement, from: 4, to: 5 });
});

it('records as blind only a verdict that was given blind', () => {
  const at = { from: 0, to: 1 };
  const standing = { judgement: { ...at, verdict: 'related', annotator: 'mei' } };
  const blindly = (verdict) =>
    judgementOn(sheet.ranked[0], standing, verdict, { annotator: 'mei', blind: true }, at);
  expect([blindly('related').blind, blindly('unsure').blind]).toEqual([undefined, true]);
});

it('finds the nearest two mentions of a pair', async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(fc.nat(200), { minLength: 2 }), (starts) => {
      const mentions = starts
        .map((start, id) => ({ id, start, end: start + 1, entity: id % 2, type: PERSON_LOCATION[0][id % 2] }))
        .sort((a, b) => a.start - b.start);
      const [pair] = worksheetOf('あ'.repeat(201), mentions, PERSON_LOCATION, []).ranked;
      const gaps = pair.first.mentions.flatMap((a) =>
        pair.second.mentions.map((b) => Math.abs(a.start - b.start)),
      );
      const { from, to } = nearestLink(pair);
      expect(Math.abs(starts[from] - starts[to])).toBe(Math.min(...gaps));
    }),
  );
});
