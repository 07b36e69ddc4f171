import { expect, test } from 'vitest';
import { loadAsset } from '../../cli/assets.ts';
import { textOf } from '../../corpus/span.ts';
import { parseMarkup } from '../../formats/markup.ts';
import { loadAnalyzer } from '../../language/analyzer.ts';
import { pairOf } from '../pairs.ts';
import { relationWordsOf } from '../relation-word.ts';
import { anaphorsOf } from './anaphors.ts';
import { parallelOf, readingOf } from './reading.ts';

const analyzer = await loadAnalyzer(loadAsset);

function read(markup) {
  const analysis = analyzer.analyze(parseMarkup(markup)[0]);
  const ofType = (type) => analysis.mentions.filter((mention) => mention.type === type);
  const say = (span) => textOf(analysis.text, span);
  return {
    analysis,
    reading: readingOf(analysis),
    persons: ofType('PERSON'),
    places: ofType('LOCATION'),
    say,
  };
}

test.each([
  ['{森}首相は{林}社長と会った。社長は喜び、首相は帰った。', '社長=林 首相=森'],
  ['{健太}は{花子}を訪ねた。彼女は留守だった。彼は帰った。', '彼女=花子 彼=健太'],
  ['{森}氏が退いた。後任は{林}氏。同氏は六十歳。', '同氏=林'],
  ['[フランス]の[リヨン市]で会議があった。同市は同国第二の都市だ。', '同市=リヨン市 同国=フランス'],
  ['{森}と{林}は友人だ。二人は釣りが好きだ。', '二人=森 二人=林'],
  ['{森}首相は[米国]の首相ではない。{林}は首相になりたい。', ''],
  ['[チリ]で現地時間の朝に地震があった。', ''],
])('resolves the anaphors of %s', (markup, expected) => {
  const { analysis, say } = read(markup);
  const links = anaphorsOf(analysis).map((anaphor) => `${say(anaphor)}=${say(anaphor.referent)}`);
  expect(links.join(' ')).toBe(expected);
});

test.each([
  ['{ブッシュ}[米]大統領が来た。', 'compound'],
  ['{森}さん（45、[大阪]）が勝った。', 'parenthesis'],
  ['[大阪]の作家、{森}さんが勝った。', 'modifier'],
  ['{森}は[大阪]に住む。', 'own'],
  ['[大阪]に住む{森}が来た。', 'relative'],
  ['{森}の家は[大阪]にある。', 'possessor'],
  ['{森}は家を出た。[大阪]に泊まった。', 'zero'],
  ['{森}は「[大阪]へ行く」と言った。', 'speaker'],
  ['{森}は「私は[大阪]で育った」と言った。', 'speaker'],
  ['{森}は家にいた。[大阪]では雨が降った。', 'aside'],
  ['[堺]に{森}という男がいた。', 'own'],
  ['{森}にとって[堺]は故郷だ。', 'argument'],
  ['{森}の兄は[大阪]に住む。', undefined],
])('ties the names of %s by %s', (markup, kind) => {
  const { reading, persons, places } = read(markup);
  expect(reading.tieOf(persons[0], places[0])?.kind).toBe(kind);
});

test.each([
  ['{森}は[奈良]へ、{林}は[堺]へ、{原}は[津]へ行った。', '森奈良 林堺 原津'],
  ['{森}は[奈良]出身、{林}は[堺]出身だ。', '森奈良 林堺'],
  ['[奈良]には{森}が、[堺]には{林}が住む。', '森奈良 林堺'],
  ['{森}と{林}はそれぞれ[奈良]と[大阪]の[堺]に住む。', '森奈良 林大阪 林堺'],
  ['{森}と{林}は[奈良]と[堺]を訪れた。', ''],
])('aligns the parts of %s', (markup, expected) => {
  const { reading, persons, places, say } = read(markup);
  const own = persons.flatMap((person) =>
    places
      .filter((place) => parallelOf(reading, person, place)?.isOwn)
      .map((place) => say(person) + say(place)),
  );
  expect(own.join(' ')).toBe(expected);
});

test.each([
  ['{森}は[大阪]を訪れた。', '訪れ', '訪れる', undefined],
  ['{森}は[大阪]の出身だ。', '出身', '出身', undefined],
  ['[フランス]の{マルタン}大統領は来ない。', '大統領', '大統領', undefined],
  ['{森}は[大阪]で記者会見を開いた。', '記者会見', '記者会見', undefined],
  ['[大阪]で式典があった。{森}も出席した。', '出席', '出席', undefined],
  ['{森}は[大阪]へ行かなかった。', '行か', '行く', 'negated'],
  ['{森}は[大阪]の出身ではない。', '出身', '出身', 'negated'],
  ['{森}は[大阪]へ行ったことがない。', '行っ', '行く', 'negated'],
  ['{森}は[中国]訪問を中止した。', '訪問', '訪問', 'negated'],
  ['{森}は[大阪]へ行かなければならなかった。', '行か', '行く', undefined],
  ['{森}は[大阪]を訪問する予定だ。', '訪問', '訪問', 'planned'],
  ['{森}は来週、[大阪]へ行き、友人に会う。', '行き', '行く', 'planned'],
  ['{森}は[大阪]に住みたい。', '住み', '住む', 'planned'],
])('names the relation in %s', (markup, written, lemma, modality) => {
  const { reading, persons, places, say } = read(markup);
  const [word] = relationWordsOf([{ reading, pair: pairOf(persons[0], places[0]) }]);
  expect([say(word), word.lemma, word.modality]).toEqual([written, lemma, modality]);
});

test('a place in parentheses has no relation word', () => {
  const { reading, persons, places } = read('{森}（[大阪]）が勝った。');
  expect(relationWordsOf([{ reading, pair: pairOf(persons[0], places[0]) }])).toEqual([undefined]);
});
