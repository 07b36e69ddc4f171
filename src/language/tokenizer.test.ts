import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadStockKuromoji } from '../../scripts/stock-kuromoji.ts';
import { loadAsset } from '../cli/assets.ts';
import { textOf } from '../corpus/span.ts';
import { loadTokenizer } from './tokenizer.ts';

const tokenizer = await loadTokenizer(loadAsset);
const tokenize = (text) => tokenizer.tokenize(text, { start: 0, end: text.length });
const surfaces = (text) => tokenize(text).map(({ surface }) => surface);

it('finds the words that stock kuromoji finds', async () => {
  const stock = await loadStockKuromoji();
  const pieces =
    '東京都 に 住ん で いる すもも もも の うち ガルバンゾ 訪れ た 美しく ない 二十 人 鬱 し ぬ'.split(' ');
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (words) => {
      const text = words.join('');
      const ours = tokenize(text).map(({ surface, pos, lemma }) => [surface, pos.split('-')[0], lemma]);
      const theirs = stock
        .tokenize(text)
        .map(({ surface_form, pos, basic_form }) => [
          surface_form,
          pos,
          basic_form.replace('*', surface_form),
        ]);
      expect(ours).toEqual(theirs);
    }),
  );
});

it('gives offsets in the whole text, lemmas and forms', () => {
  expect(tokenizer.tokenize('まず。渡った', { start: 3, end: 5 })).toEqual([
    { start: 3, end: 5, surface: '渡っ', lemma: '渡る', pos: '動詞-自立', form: '連用タ接続' },
  ]);
});

describe('awkward text', () => {
  it.each([
    ['😀😀東京へ行く', '😀 😀 東京 へ 行く'],
    ['👨‍👩‍👧と🇯🇵へ', '👨‍👩‍👧 と 🇯🇵 へ'],
    ['\0東京\ud800へ', '\0 東京 \ud800 へ'],
    ['𠮷の家', '𠮷 の 家'],
    ['葛\u{e0100}飾区', '葛飾 区'],
    ['ｱﾒﾘｶのｶﾞｽ', 'アメリカ の ガス'],
    ['カ\u3099スを', 'ガス を'],
    ['２００７年', '2007 年'],
    ['①2007年', '① 2007 年'],
    ['ジョン・スミス', 'ジョン ・ スミス'],
    ['서울へ', '서울 へ'],
    ['https://example.jp/a?b=1を見た', 'https://example.jp/a?b=1 を 見 た'],
    ['東\r\n京へ', '東京 へ'],
    ['｜金沢《かなざわ》に住［＃「住」に傍点］む', '金沢 に 住む'],
  ])('%j', (text, expected) => expect(surfaces(text)).toEqual(expected.split(' ')));

  it('keeps a break between Latin words as a space', () => {
    expect(surfaces('New\nYork')).toEqual(['New', ' ', 'York']);
  });

  it('ends a word before its ruby', () => {
    const text = '金沢《かなざわ》に';
    expect(tokenize(text).map((token) => textOf(text, token))).toEqual(['金沢', 'に']);
  });

  it('tags punctuation as symbols', () => {
    expect(tokenize(')、#').map(({ pos }) => pos)).toEqual(['記号-括弧閉', '記号-読点', '記号-一般']);
  });

  it('does not cut a word where a long sentence is cut into pieces', () => {
    expect(new Set(surfaces('大統領が'.repeat(900).slice(3)))).toEqual(new Set(['大統領', 'が']));
  });

  it('tiles any text that has no ruby or line break', async () => {
    const unit = fc.oneof(
      fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)),
      fc.constantFrom(
        '😀',
        '𠮷',
        '\u200d',
        '\u3099',
        'ﾞ',
        'ア',
        '東京',
        'は',
        '1',
        'a',
        ' ',
        'ア'.repeat(1100),
      ),
    );
    await fc.assert(
      fc.property(fc.array(unit), (units) => {
        const text = units.join('').replace(/[\r\n《［\u00ad\u200b\u2060\ufeff]/g, '');
        const tokens = tokenize(text);
        expect(tokens.map((token) => textOf(text, token)).join('')).toBe(text);
        expect(tokens.every(({ surface }) => surface !== '')).toBe(true);
      }),
    );
  });
});
