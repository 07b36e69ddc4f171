import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadAsset } from '../cli/assets.ts';
import { indexAt, textOf } from '../corpus/span.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { improvedOrder } from './improved-order.ts';
import { PAPER_RULES } from './rules.ts';
import { stepsOf } from './steps.ts';

const analyzer = await loadAnalyzer(loadAsset);

function orderOf(text) {
  const analysis = analyzer.analyze({ text });
  return { analysis, rankingAt: improvedOrder(analysis, stepsOf(analysis, PAPER_RULES)) };
}

it.each([
  [
    'the topic',
    '明日、ケンは大阪を訪れナオミと会う。その後、アメリカに渡りトムと旅行する。',
    'アメリカ',
    'ケン',
  ],
  ['a person over a newer topic', '陽子は海辺を歩いた。空は青かった。夕方には貝を拾った。', '拾っ', '陽子'],
  [
    'the speaker over a quoted topic',
    '佐藤は「景気は悪くない」と言った。翌日、工場を視察した。',
    '視察',
    '佐藤',
  ],
  ['the newer of two people', '拓也は家に残った。美咲は駅へ急いだ。すぐに切符を買った。', '買っ', '美咲'],
  [
    'the topic over the subject of a relative clause',
    '妹は、父が撮った写真を眺めた。それから台所へ行った。',
    '行っ',
    '妹',
  ],
  ['the subject of the very clause', '母は家にいた。夕方、父が京都へ向かった。', '京都', '父'],
])('puts %s on top', (_, text, word, top) => {
  const { analysis, rankingAt } = orderOf(text);
  expect(textOf(text, rankingAt(indexAt(analysis.phrases, text.indexOf(word)))[0])).toBe(top);
});

it('ranks a bounded number of earlier phrases, each once, at every point', async () => {
  const piece = fc.constantFrom('彼は', '雨が', '本を', '町の', '読んだ', '「', '」と', '、', '。', '走り');
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 80, size: 'max' }), (pieces) => {
      const { analysis, rankingAt } = orderOf(pieces.join(''));
      for (let point = 0; point <= analysis.phrases.length; point++) {
        const ranked = rankingAt(point).map(({ phrase }) => phrase);
        expect(new Set(ranked.filter((phrase) => phrase < point)).size).toBe(ranked.length);
        expect(ranked.length).toBeLessThanOrEqual(18);
      }
    }),
    { numRuns: 30 },
  );
});
