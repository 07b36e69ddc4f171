import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../boosting/random.ts';
import { loadAsset } from '../../cli/assets.ts';
import { contains, textOf } from '../../corpus/span.ts';
import { parseMarkup } from '../../formats/markup.ts';
import { splitSentences } from '../sentences.ts';
import { loadTokenizer } from '../tokenizer.ts';
import { nameSwapper } from './swapping.ts';
import { createTagger, loadTagger } from './tagger.ts';
import { trainModel } from './training.ts';
import { Vocabulary } from './vocabulary.ts';

const tokenizer = await loadTokenizer(loadAsset);
const shipped = await loadTagger(loadAsset, tokenizer);

const tokensOf = (text) => splitSentences(text).map((sentence) => tokenizer.tokenize(text, sentence));
const tag = (text, dictionary = [], tagger = shipped) =>
  tagger.tag(text, splitSentences(text), tokensOf(text).flat(), dictionary);
const shown = (text, names) => names.map((name) => `${textOf(text, name)}:${name.type}`);
const namesIn = (text, ...rest) => shown(text, tag(text, ...rest));

describe('the shipped model', () => {
  it.each([
    '{ケン}は[東京]で、{トム}は[ニューヨーク]で生まれた。',
    '明日、{ケン}は[大阪]を訪れ{ナオミ}と会う。その後、[アメリカ]に渡り{トム}と旅行する。',
    '{ブッシュ}[米]大統領は訪[中]の後、[日][米]の首脳会談に臨んだ。',
    '<朝日新聞>の{山根恭一}記者は[千葉県富里市]に住む。',
    '{ひろみ}は{翔}と[ｱﾒﾘｶ]へ行った。',
    '😀😀{田中}さんは[京都]へ行く。',
    'この店のパスタは量が多い。',
  ])('tags %s', (notation) => {
    const [{ text, mentions }] = parseMarkup(notation);
    expect(namesIn(text).filter((name) => !name.endsWith('DATE'))).toEqual(shown(text, mentions));
  });

  it('finds dates, times, amounts and works', () => {
    const text = '２００７年６月２５日の午後３時に、小説『雪国』が500円で売られ、売り上げは12%伸びた。';
    expect(namesIn(text)).toEqual([
      '２００７年６月２５日:DATE',
      '午後３時:TIME',
      '雪国:ARTIFACT',
      '500円:MONEY',
      '12%:PERCENT',
    ]);
  });

  it('carries a name through its document', () => {
    const doubtful = 'モルデンの写真が残っている。';
    expect(namesIn(`モルデン教授が講演した。${doubtful}`)).toEqual(['モルデン:PERSON', 'モルデン:PERSON']);
    expect(namesIn(`モルデン市に着いた。${doubtful}`)).toEqual(['モルデン市:LOCATION', 'モルデン:LOCATION']);
  });

  it('gives ordered names within sentences for any text and dictionary', async () => {
    const piece = fc.oneof(
      fc.constantFrom(...'東京 田中 さん は ・ ア 訪米 「 」 ( ) 。 \n 《た》 ｶﾞ 1'.split(' ')),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const words = (maxLength) => fc.array(piece, { maxLength, size: 'max' }).map((pieces) => pieces.join(''));
    await fc.assert(
      fc.property(
        words(30),
        fc.array(fc.record({ name: words(2), type: fc.constant('X') })),
        (text, dictionary) => {
          const names = tag(text, dictionary);
          for (const [index, name] of names.entries()) {
            expect(name.start).toBeGreaterThanOrEqual(names[index - 1]?.end ?? 0);
            expect(name.end).toBeGreaterThan(name.start);
            expect(splitSentences(text).some((sentence) => contains(sentence, name))).toBe(true);
          }
        },
      ),
    );
  });
});

describe('a user dictionary', () => {
  it.each([
    ['大阪', 'PERSON', '大阪へ行った。', ['大阪:PERSON']],
    ['赤い彗星', 'ALIAS', 'あれが赤い彗星だ。', ['赤い彗星:ALIAS']],
    ['ポポタン2', 'PERSON', 'ﾎﾟﾎﾟﾀﾝ２が来た。', ['ﾎﾟﾎﾟﾀﾝ２:PERSON']],
    ['ぬい', 'PERSON', 'きのう、ぬいが来た。', ['ぬい:PERSON']],
    ['森', 'PERSON', '森林を歩く森。', ['森:PERSON']],
    ['ケン', 'PERSON', 'ケンカをやめたケン。', ['ケン:PERSON']],
    ['京都', 'X', '東京都と京都。', ['東京都:LOCATION', '京都:X']],
    ['東京', 'X', '東京大学の学生は東京に住む。', ['東京大学:ORGANIZATION', '東京:X']],
  ])('with %s as %s is honoured in %s', (name, type, text, expected) => {
    expect(namesIn(text, [{ name, type }]).filter((found) => !found.endsWith('DATE'))).toEqual(expected);
  });

  it('prefers the longer of two entries, and the later of two with one spelling', () => {
    const dictionary = [
      { name: '青い', type: 'A' },
      { name: '青い鳥', type: 'B' },
      { name: '青い鳥', type: 'C' },
    ];
    expect(namesIn('青い鳥を見た。', dictionary)).toEqual(['青い鳥:C']);
  });
});

describe('training', () => {
  const [{ text, mentions }] = parseMarkup('{葵}は[金沢]に住む。{葵}の猫は白い。');
  const swap = nameSwapper(tokenizer.lexicon, seededRandom(1));
  const copies = Array.from({ length: 60 }, () => swap({ text, names: mentions }));

  it('swaps each name alike throughout a text, and nothing else', () => {
    for (const copy of copies) {
      const [person, place] = copy.names.map((name) => textOf(copy.text, name));
      expect(copy.text).toBe(`${person}は${place}に住む。${person}の猫は白い。`);
    }
    expect(new Set(copies.map((copy) => copy.text)).size).toBeGreaterThan(50);
  });

  it('is repeatable, and learns nothing against a type from a corpus that does not mark it', () => {
    const labelled = (copy, types) => ({
      text: copy.text,
      sentences: tokensOf(copy.text),
      names: copy.names.filter(({ type }) => types.includes(type)),
      conventions: { types, dialect: 0 },
    });
    const families = copies.map((copy, index) => [
      labelled(copy, index < 15 ? ['PERSON', 'LOCATION'] : ['PERSON']),
    ]);
    const vocabulary = new Vocabulary(tokenizer.lexicon);
    const model = trainModel(families, vocabulary, seededRandom(1));
    expect(trainModel(families, vocabulary, seededRandom(1))).toEqual(model);
    expect(namesIn('源蔵は函館に住む。', [], createTagger(model, vocabulary))).toEqual([
      '源蔵:PERSON',
      '函館:LOCATION',
    ]);
  });
});
