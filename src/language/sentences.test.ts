import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { textOf } from '../corpus/span.ts';
import { splitSentences } from './sentences.ts';

const split = (text) => splitSentences(text).map((sentence) => textOf(text, sentence));

/** A bar marks each boundary. */
it.each([
  ['full stops', '雨だ。|風もある。'],
  ['runs of marks', '本当！？|うそ!!|まさか。。。|ね'],
  ['half-width stops', 'ｱﾒﾀﾞ｡|ﾊﾚﾀ｡'],
  ['Western stops', '雨が降る．|3.5ミリだ.|It rains. |We stay.'],
  ['abbreviations', 'Ｊ．Ｆ．ケネディとNo.1のMr. Smithが来た。'],
  ['stops in a quotation', '葵は「行く。待って！」と言った。|私は待った。'],
  ['stops in parentheses', '葵（記者。三十歳）が来た。'],
  ['a quotation that stands alone', '「行くよ。」|葵は立った。'],
  ['a quotation that does not', '「行くよ。」と葵は言った。'],
  ['turns in a dialogue', '「行くの？」|「うん」|「そう」'],
  ['a list of titles', '『海』『山』を書いた。|「雪」「月」も有名だ。'],
  ['a bracket never closed', '「雨だ。|風もある。'],
  ['a reported question', '本当？と聞いた。'],
  ['stops in names', 'モーニング娘。の曲をYahoo!ニュースで知った。'],
  ['a conjunction after a stop', '雨だ。|が、出かけた。|ということで終わる。'],
  ['URLs', '詳細はhttps://example.jp/a.b?c=1!dにある。|見て。'],
  ['emoji', '着いた！😀🎉|次は京都。（笑）|またね'],
  ['emoji in place of a stop', '海に行った😀|きれいだった🌊と書く'],
  ['a headline', '首相、来月に訪米へ\n|首相は三日、訪米すると述べた。'],
  ['a long headline', '新しい駅ビルが金沢の中心部に完成 来春から営業\n|開業は四月だ。'],
  ['blog lines', '今日は晴れ\n|海に行った\n|楽しかった'],
  ['lists', '持ち物は\n|・水\n|・地図\n|1. 集合\n|2. 出発'],
  ['numbered items', '１．駅に集まる。|２．歩く。'],
  ['a line that ends in a comma', '葵は、\r\n金沢へ行った。'],
  [
    'wrapped lines',
    '葵は先週の金曜日に金沢の古い美術\n館を訪れて館長と長い時間話し合っ\nた。|翌日は休んだ。',
  ],
  ['a headline over wrapped lines', '美術館を訪問\n|葵は先週の金曜日に金沢の古い美術\n館を訪れた。'],
  [
    'wrapped lines that are all indented',
    '  |葵は先週の金曜日に金沢の古い美術\n  館を訪れて館長と長い時間話し合っ\n  た。',
  ],
  ['paragraphs', '葵は\n\n　|海へ行く。'],
  ['ruby', '葵《あおい》は来た。|海《うみ》だ。'],
])('handles %s', (_, marked) => {
  const sentences = marked.split('|').map((sentence) => sentence.trim());
  expect(split(marked.replaceAll('|', ''))).toEqual(sentences.filter(Boolean));
});

it('splits a quotation as long as a speech', () => {
  expect(split(`「${'これは長い話である。'.repeat(40)}」`)).toHaveLength(40);
});

it('cuts an endless sentence, never inside a character', () => {
  const sentences = split(`あ${'𠮷'.repeat(2000)}`);
  expect(sentences.every((sentence) => sentence.length <= 500 && sentence.isWellFormed())).toBe(true);
});

it('covers everything but white space, in order', async () => {
  const piece = fc.constantFrom(
    ...'あは東。！.「」（）\n\r 　、・a1'.split(''),
    '😀',
    'http://a.jp',
    '長い文'.repeat(90),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      const sentences = split(text);
      expect(sentences.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      expect(sentences.every((sentence) => sentence !== '' && sentence === sentence.trim())).toBe(true);
    }),
  );
});
