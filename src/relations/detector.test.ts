import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAsset } from '../cli/assets.ts';
import { ALL_TYPE_PAIRS, PERSON_LOCATION } from '../corpus/entity-types.ts';
import { textOf } from '../corpus/span.ts';
import { parseMarkup } from '../formats/markup.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { detect, findRelations, loadDetector, tuplesOf } from './detector.ts';
import { explain } from './explain.ts';
import { candidatePairs, PAIR_REACH, pairOf } from './pairs.ts';

const [analyzer, detector] = await Promise.all([loadAnalyzer(loadAsset), loadDetector(loadAsset)]);

const found = (analysis) =>
  tuplesOf(detect(detector, analysis, PERSON_LOCATION)).filter(({ related }) => related);

function relationsIn(text) {
  return found(analyzer.analyze({ text })).map(
    (pair) => `${textOf(text, pair.antecedent)}-${textOf(text, pair.following)}`,
  );
}

describe("the paper's examples, from raw text", () => {
  test('a parallel sentence', () => {
    expect(relationsIn('ケンは東京で、トムはニューヨークで生まれた。')).toEqual([
      'ケン-東京',
      'トム-ニューヨーク',
    ]);
  });

  test('a zero pronoun', () => {
    const relations = relationsIn(
      '明日、ケンは大阪を訪れナオミと会う。その後、アメリカに渡りトムと旅行する。',
    );
    expect(relations).toContain('ケン-アメリカ');
    expect(relations).not.toContain('ナオミ-アメリカ');
  });
});

test('a batch gives what its texts give one by one, however many trees it has', () => {
  const texts = [
    '森田首相は会見した。首相は来週、京都を訪問する。森田氏は笑った。',
    '',
    '雨が降った。',
    '佐藤さんは札幌に、鈴木さんは那覇に住んでいる。',
  ];
  const docs = Array.from({ length: 600 }, (_, index) => ({ text: texts[index % texts.length] }));
  const analyses = analyzer.analyzeAll(docs);
  expect(analyses).toEqual(docs.map((doc) => analyzer.analyze(doc)));
  const relations = findRelations(detector, analyses, PERSON_LOCATION);
  expect(relations.slice(-4).map(({ length }) => length)).toEqual([1, 0, 0, 2]);
  expect(relations).toEqual(analyses.map(found));
});

test('an explanation adds up to its score and points into the text', () => {
  const text = '森田首相は会見した。首相は来週、京都を訪問する。';
  const analysis = analyzer.analyze({ text });
  const [pair] = found(analysis);
  const { score, rules, anaphors, word } = explain(detector, analysis, pair);
  const logOdds = rules.reduce((sum, { weight }) => sum + weight, detector.classifier.bias);
  expect(1 / (1 + Math.exp(-logOdds))).toBeCloseTo(score, 9);
  expect(anaphors.map((anaphor) => textOf(text, anaphor))).toEqual(['首相']);
  expect(word).toMatchObject({ lemma: '訪問', modality: 'planned' });
  expect(rules.flatMap(({ spans }) => spans.map((span) => textOf(text, span)))).toContain('京都');
});

test('a long text has a bounded number of pairs for each mention, and any pair can be explained', () => {
  const [doc] = parseMarkup('{葵}は[京都]へ行った。'.repeat(2 * PAIR_REACH.sentences));
  const analysis = analyzer.analyze(doc);
  const last = analysis.mentions.at(-1);
  expect(
    candidatePairs(analysis, PERSON_LOCATION).filter(({ following }) => following === last),
  ).toHaveLength(PAIR_REACH.sentences + 1);
  expect(explain(detector, analysis, pairOf(last, analysis.mentions[0])).related).toBe(false);
});

test('any text with any mentions gets probabilities, and words that lie in the text', async () => {
  const pieces = '葵 京都 彼 同市 二人 首相 は が の と 、 。 （ ） 「 」 それぞれ 行った 😀 \n この'.split(
    ' ',
  );
  const texts = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 30 })
    .map((parts) => parts.join(''));
  const spans = fc.array(
    fc.tuple(
      fc.nat(60),
      fc.integer({ min: 1, max: 6 }),
      fc.constantFrom('PERSON', 'LOCATION', 'ARTIFACT'),
      fc.nat(3),
    ),
  );
  await fc.assert(
    fc.property(texts, spans, (text, given) => {
      const mentions = given
        .map(([start, length, type, entity], id) => ({ id, start, end: start + length, type, entity }))
        .filter(({ end }) => end <= text.length)
        .sort((a, b) => a.start - b.start || b.end - a.end);
      for (const { score, word } of detect(detector, analyzer.analyze({ text, mentions }), ALL_TYPE_PAIRS)) {
        expect(score >= 0 && score <= 1).toBe(true);
        expect(!word || (word.start < word.end && word.end <= text.length)).toBe(true);
      }
    }),
    { numRuns: 200 },
  );
});
