import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadAsset } from '../cli/assets.ts';
import { byPosition, textOf } from '../corpus/span.ts';
import { loadAnalyzer } from './analyzer.ts';
import { readParsedSentence } from './syntax/notation.ts';

const analyzer = await loadAnalyzer(loadAsset);
const textsOf = (text, spans) => spans.map((span) => textOf(text, span));
const mention = (id, start, end, type = 'PERSON') => ({ id, start, end, type, entity: id });

describe('raw text', () => {
  it.each([
    '葵は>3 古い 寺を 訪れた。',
    '葵は>4 金沢と= 富山の 店を 調べた。',
    '彼は>4 記者と して>2 パリに 渡った。',
    '葵（あおい、三十歳）は>2 金沢に 住む。',
    '葵は>3 「海が 見たい」と 言った。',
    '2019年 6月 8日に>2 店を 開いた。',
    '葵《あおい》は>2 ｱﾒﾘｶへ 行った。',
  ])('parses %s', (notation) => {
    const { text, phrases } = readParsedSentence(notation);
    expect(analyzer.analyze({ text }).phrases).toMatchObject(phrases);
  });

  it.each([
    ['首都、東京で会った。', '首都、'],
    ['京都など古都を巡った。', '京都など'],
    ['芝居、すなわち劇を好む。', '芝居、'],
  ])('finds the apposition in %s', (text, apposed) => {
    const phrases = analyzer.analyze({ text }).phrases.filter(({ kind }) => kind === 'A');
    expect(textsOf(text, phrases)).toEqual([apposed]);
  });

  it('finds head words outside parentheses', () => {
    const { tokens, phrases } = analyzer.analyze({ text: '首相（六十歳）が寺を訪問した。' });
    expect(phrases.map(({ headToken }) => tokens[headToken].surface)).toEqual(['首相', '寺', '訪問']);
  });

  it('finds nested brackets of mixed widths, and passes over strays', () => {
    const text = '1)彼は「『海』（新版)が好き」と言う。';
    expect(analyzer.analyze({ text }).brackets.map((span) => [span.kind, textOf(text, span)])).toEqual([
      ['quotation', '「『海』（新版)が好き」'],
      ['quotation', '『海』'],
      ['parenthesis', '（新版)'],
    ]);
  });

  it.each(['', ' \n　'])('finds nothing in %j', (text) => {
    expect(analyzer.analyze({ text })).toMatchObject({
      sentences: [],
      tokens: [],
      mentions: [],
      phrases: [],
    });
  });
});

describe('what a document gives', () => {
  it('cuts tokens at its mentions, which may overlap', () => {
    const mentions = [mention(7, 0, 4, 'ORGANIZATION'), mention(3, 0, 2, 'LOCATION')];
    const analysis = analyzer.analyze({ text: '東京大学へ行く。', mentions });
    const words = analysis.mentions.map(({ firstToken, endToken }) =>
      analysis.tokens.slice(firstToken, endToken),
    );
    expect(analysis.mentions).toMatchObject(mentions);
    expect(words.map((tokens) => tokens.map(({ surface }) => surface))).toEqual([['東京', '大学'], ['東京']]);
  });

  it('ends no sentence inside a mention', () => {
    const text = '藤岡！さんが来た。';
    expect(analyzer.analyze({ text, mentions: [mention(0, 0, 5)] }).sentences).toEqual([
      { start: 0, end: 9 },
    ]);
  });

  it('keeps its sentences, and splits what they leave out', () => {
    const text = '雨だ。風だ。雪だ。雷だ。';
    const { sentences } = analyzer.analyze({ text, sentences: [{ start: 0, end: 6 }] });
    expect(textsOf(text, sentences)).toEqual(['雨だ。風だ。', '雪だ。', '雷だ。']);
  });

  it('keeps its phrases', () => {
    const doc = readParsedSentence('葵は古い= 寺を訪れた。');
    expect(analyzer.analyze(doc).phrases).toMatchObject(doc.phrases);
  });

  it('applies corrections, without making a cycle', () => {
    const corrections = [
      { start: 0, marker: 'ga' },
      { start: 4, headStart: 2 },
    ];
    const { phrases } = analyzer.analyze({ text: '葵は古い寺を訪れた。', corrections });
    expect(phrases[0].marker).toBe('ga');
    expect(phrases.map(({ head }) => head)).toEqual([3, 3, 1, -1]);
  });
});

it('gives a consistent analysis of any text with any mentions and sentences', async () => {
  const piece = fc.constantFrom(
    ...'葵は 東京 について 行った 、 。 「 」 （ ） 😀 ｶﾞ 海《うみ》 ［＃注］ 3 と \n \u200b'.split(' '),
    ' ',
  );
  const documents = fc.array(piece, { minLength: 1, maxLength: 30, size: 'max' }).chain((pieces) => {
    const text = pieces.join('');
    const spans = fc
      .array(fc.tuple(fc.nat(text.length - 1), fc.integer({ min: 1, max: 9 })), { maxLength: 4 })
      .map((all) =>
        all.map(([start, size]) => ({ start, end: Math.min(start + size, text.length) })).sort(byPosition),
      );
    const mentions = spans.map((all) => all.map(({ start, end }, id) => mention(id, start, end)));
    return fc.record({ text: fc.constant(text), mentions, sentences: spans }, { requiredKeys: ['text'] });
  });
  await fc.assert(
    fc.property(documents, (doc) => {
      const { sentences, tokens, mentions, phrases } = analyzer.analyze(doc);
      expect(
        tokens.every(({ start, end }, index) => start < end && start >= (tokens[index - 1]?.end ?? 0)),
      ).toBe(true);
      expect(phrases.map(({ firstToken }) => firstToken).concat(tokens.length)).toEqual(
        [0].concat(phrases.map(({ endToken }) => endToken)),
      );
      phrases.forEach(({ head, sentence, firstToken, headToken, endToken, end }, index) => {
        expect(firstToken <= headToken && headToken < endToken).toBe(true);
        if (head < 0) expect(end).toBe(sentences[sentence].end);
        else expect(head > index && phrases[head].sentence === sentence).toBe(true);
        expect(phrases.slice(index + 1, Math.max(head, 0)).every((inner) => inner.head <= head)).toBe(true);
      });
      if (doc.mentions) expect(mentions).toMatchObject(doc.mentions);
      for (const { phrase, sentence, firstToken, endToken } of mentions) {
        expect(phrases[phrase].sentence).toBe(sentence);
        expect(firstToken < endToken && endToken <= phrases[phrase].endToken).toBe(true);
      }
    }),
    { numRuns: 400 },
  );
});
