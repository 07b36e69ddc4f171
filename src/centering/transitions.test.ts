import { beforeAll, expect, test } from 'vitest';
import { loadAsset } from '../cli/assets.ts';
import { textOf } from '../corpus/span.ts';
import { parseMarkup } from '../formats/markup.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { PAPER_RULES } from './rules.ts';
import { centeringOf } from './stack.ts';
import { utterancesOf } from './transitions.ts';

let analyzer;
beforeAll(async () => {
  analyzer = await loadAnalyzer(loadAsset);
});

function account(markup, zeros = []) {
  const analysis = analyzer.analyze(parseMarkup(markup)[0]);
  const discourse = {
    analysis,
    centering: centeringOf(analysis),
    order: PAPER_RULES.order,
    zeros,
    anaphors: [],
  };
  const words = (center) => center && textOf(analysis.text, center) + (center.zero ? `(${center.zero})` : '');
  return utterancesOf(discourse).map(({ forward, backward, transition }) => [
    forward.map(words).join(' '),
    words(backward),
    transition,
  ]);
}

test('tells the four transitions apart', () => {
  const text = [
    '{葵}は{蓮}を呼んだ。',
    '{葵}は{蓮}に話した。',
    '{蓮}は{葵}を褒めた。',
    '{蓮}は{凛}を誘った。',
    '{葵}は{凛}を待った。',
    '雨が降った。',
  ];
  expect(account(text.join(''))).toEqual([
    ['葵 蓮', undefined, undefined],
    ['葵 蓮', '葵', 'continue'],
    ['蓮 葵', '葵', 'retain'],
    ['蓮 凛', '蓮', 'smooth-shift'],
    ['葵 凛', '凛', 'rough-shift'],
    ['雨', undefined, undefined],
  ]);
});

test('assumes the previous preferred center as an unsaid subject, unless a person marked another', () => {
  const markup = '{葵}は{蓮}を呼んだ。[京都]へ行った。';
  expect(account(markup)[1]).toEqual(['葵(assumed) 京都', '葵(assumed)', 'continue']);
  expect(account('{葵}は{蓮}を呼んだ。来週は[京都]へ行く。')[1][0]).toBe('葵(assumed) 京都 来週');
  const zero = { start: 11, end: 14, case: 'ga', antecedents: [{ start: 2, end: 3 }] };
  expect(account(markup, [zero])[1]).toEqual(['蓮(marked) 京都', '蓮(marked)', 'continue']);
});
