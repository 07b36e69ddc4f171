import { beforeAll, expect, test } from 'vitest';
import { PAPER_RULES } from '../centering/rules.ts';
import { loadAsset } from '../cli/assets.ts';
import { PERSON_LOCATION } from '../corpus/entity-types.ts';
import { parseMarkup } from '../formats/markup.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { addToConcordance, emptyConcordance } from './concordance.ts';
import { addToEffect, noEffect } from './variant-effect.ts';

let surveyed;
beforeAll(async () => {
  const [parsed] = parseMarkup('{葵}は{蓮}が来たと聞いた。[京都]へ行った。 | 葵 京都');
  const doc = {
    ...parsed,
    id: 1,
    zeros: [{ start: 15, end: 18, case: 'ga', antecedents: [{ start: 0, end: 1 }] }],
  };
  surveyed = { doc, analysis: (await loadAnalyzer(loadAsset)).analyze(doc) };
});

function search(query, limit = Infinity) {
  const concordance = emptyConcordance();
  addToConcordance(concordance, surveyed, PERSON_LOCATION, query, limit);
  return concordance;
}

test.each([
  [{}, ['葵', '蓮']],
  [{ marker: 'ga' }, ['蓮']],
  [{ rank: 1 }, ['葵']],
  [{ ct: false }, ['蓮']],
  [{ distance: 0 }, []],
  [{ csPath: '京都 → wa:' }, ['葵']],
  [{ outcome: 'right' }, ['葵', '蓮']],
  [{ outcome: 'wrong' }, []],
])('the query %j finds %j', (query, antecedents) => {
  expect(search(query).lines.map(({ context }) => context[1])).toEqual(antecedents);
});

test('counts the pairs that it does not list', () => {
  const { lines, count, byMarker } = search({}, 1);
  expect([lines.length, count]).toEqual([1, 2]);
  expect(Object.fromEntries(byMarker)).toEqual({ wa: { part: 1, whole: 1 }, ga: { part: 0, whole: 1 } });
});

test('putting が above は flips both pairs and loses the zero pronoun', () => {
  const effect = noEffect();
  addToEffect(effect, surveyed, PERSON_LOCATION, {
    ...PAPER_RULES,
    order: ['ga', 'wa', 'ni', 'o', 'others'],
  });
  expect(effect.flips).toHaveLength(2);
  expect(effect.resolved).toEqual({ paper: 1, variant: 0 });
  expect(effect.misses).toMatchObject([{ top: { paper: { words: '葵' }, variant: { words: '蓮' } } }]);
});
