import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAsset } from '../cli/assets.ts';
import { MARKERS } from '../corpus/document.ts';
import { textOf } from '../corpus/span.ts';
import { parseMarkup } from '../formats/markup.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { PAPER_RULES } from './rules.ts';
import { centeringOf } from './stack.ts';

const analyzer = await loadAnalyzer(loadAsset);

function read(markup, rules = {}, corrections = []) {
  const analysis = analyzer.analyze({ ...parseMarkup(markup)[0], corrections });
  const centering = centeringOf(analysis, { ...PAPER_RULES, ...rules });
  const words = (centers) => centers.map((center) => textOf(analysis.text, center));
  const name = (text) => analysis.mentions.find((mention) => textOf(analysis.text, mention) === text);
  return { analysis, centering, words, name };
}

const EXAMPLE = '明日、{ケン}は[大阪]を訪れ{ナオミ}と会う。その後、[アメリカ]に渡り{トム}と旅行する。';

describe("the paper's example", () => {
  const { centering, words, name } = read(EXAMPLE);
  const america = name('アメリカ');

  test('stacks as in Figure 1 and sorts by marker, newest first', () => {
    const stack = centering.stackAt(america.phrase);
    expect(MARKERS.map((marker) => words(stack[marker]))).toEqual([
      ['ケン'],
      [],
      [],
      ['大阪'],
      ['明日', 'ナオミ'],
    ]);
    expect(words(centering.rankingAt(america.phrase))).toEqual(['ケン', '大阪', 'ナオミ', '明日']);
  });

  test('has CT for ケン alone, and a CS path to each', () => {
    expect(centering.isTop(name('ケン'), america)).toBe(true);
    expect(centering.isTop(name('ナオミ'), america)).toBe(false);
    expect(words(centering.pathTo(name('ケン'), america))).toEqual(['ケン']);
  });

  test('says why each phrase is pushed or skipped', () => {
    expect(centering.steps.slice(0, 7).map(({ reason }) => reason)).toEqual([
      'no-particle',
      'particle',
      'particle',
      'predicate',
      'other-particle',
      'predicate',
      'connective',
    ]);
  });
});

test('a name counts with its title, and two names in one bunsetsu have no path', () => {
  const { centering, name } = read('{小泉}首相は{ブッシュ}[米]大統領と[京都]で会った。');
  expect(centering.isTop(name('小泉'), name('京都'))).toBe(true);
  expect(centering.isTop(name('ブッシュ'), name('米'))).toBe(false);
  expect(centering.pathTo(name('ブッシュ'), name('米'))).toEqual([]);
});

test.each([
  [{}, ['wa', 'wa', 'others']],
  [{ niwa: 'ni', dewa: 'others', mo: 'wa' }, ['ni', 'others', 'wa']],
])('には, では and も follow the rules %o', (rules, markers) => {
  const { centering } = read('[奈良]には寺が多い。[京都]では雨が降る。{葵}も来る。', rules);
  const named = centering.steps.filter(({ center }) => center?.mentions.length);
  expect(named.map(({ center }) => center.marker)).toEqual(markers);
});

test('the look-back forgets earlier sentences', () => {
  const { centering, name } = read('{葵}は来た。雨が降った。[京都]は寒い。', { lookBack: 1 });
  expect(centering.rankOf(name('葵'), name('京都'))).toBeUndefined();
  expect(centering.rankingAt(name('京都').phrase)).toHaveLength(1);
});

test("a linguist's marker overrules the particle", () => {
  const corrections = [
    { start: 0, marker: 'none' },
    { start: 2, marker: 'wa' },
  ];
  const { centering, name } = read('{葵}は{蓮}と[京都]へ行った。', {}, corrections);
  expect(centering.steps.slice(0, 2).map(({ reason }) => reason)).toEqual(['corrected', 'corrected']);
  expect(centering.isTop(name('蓮'), name('京都'))).toBe(true);
});

test('ranks and paths agree with the sorted stack under any rules', async () => {
  const clause = fc
    .tuple(
      fc.constantFrom('{葵}', '{蓮}', '[京都]', '本'),
      fc.constantFrom('は', 'が', 'に', 'を', 'も', 'には', 'と'),
      fc.constantFrom('', '見た。'),
    )
    .map((parts) => parts.join(''));
  const rules = fc.record(
    {
      order: fc.shuffledSubarray([...MARKERS], { minLength: 5 }),
      lookBack: fc.nat(3),
      improved: fc.constant(true),
    },
    { requiredKeys: ['order'] },
  );
  await fc.assert(
    fc.property(fc.array(clause, { minLength: 1, maxLength: 24 }), rules, (clauses, variant) => {
      const { analysis, centering } = read(clauses.join(''), variant);
      for (const following of analysis.mentions) {
        const ranking = centering.rankingAt(following.phrase);
        const stack = centering.stackAt(following.phrase);
        expect(new Set(ranking)).toEqual(new Set(Object.values(stack).flat()));
        for (const antecedent of analysis.mentions) {
          const rank = ranking.findIndex(({ mentions }) => mentions.includes(antecedent));
          expect(centering.rankOf(antecedent, following) ?? -1).toBe(rank);
          const chain = rank < 0 ? [] : stack[ranking[rank].marker];
          expect(centering.pathTo(antecedent, following)).toEqual(
            chain.slice(chain.indexOf(ranking[rank])).reverse(),
          );
        }
      }
    }),
    { numRuns: 25 },
  );
});
