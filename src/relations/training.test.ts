import { expect, test } from 'vitest';
import { loadAsset } from '../cli/assets.ts';
import { PERSON_LOCATION } from '../corpus/entity-types.ts';
import { InputError } from '../corpus/input-error.ts';
import { parseMarkup } from '../formats/markup.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { detect, detectorOf } from './detector.ts';
import { FEATURE_SETS } from './features/feature-sets.ts';
import { readModel, writeModel } from './model-file.ts';
import { DEFAULT_TRAINING, trainModel } from './training.ts';

const analyzer = await loadAnalyzer(loadAsset);
const analysed = (lines) =>
  parseMarkup(lines.join('\n')).map((doc) => ({ doc, analysis: analyzer.analyze(doc) }));
const visit = (person, place) => `{${person}}は[${place}]を訪れた。{蓮}は何も知らない。 | ${person} ${place}`;
const corpus = analysed(
  ['葵', '健', '舞', '誠'].flatMap((person) => ['奈良', '京都'].map((place) => visit(person, place))),
);
const train = (documents, featureSet) =>
  trainModel(documents, featureSet, PERSON_LOCATION, { ...DEFAULT_TRAINING, rounds: 100 });

test.each(FEATURE_SETS)('%s learns from a few texts, and survives its file', (featureSet) => {
  const model = train(corpus, featureSet);
  expect(readModel(writeModel(model))).toEqual(model);
  const [{ analysis }] = analysed([visit('茜', '神戸')]);
  expect(detect(detectorOf(model), analysis, PERSON_LOCATION).map(({ related }) => related)).toEqual([
    true,
    false,
  ]);
});

test('FULL leaves far names unrelated, though it was trained on short and mostly related pairs', () => {
  const trips = ['葵', '健', '舞'].map((person) => `{${person}}は[奈良]と[堺]へ行った。 | ${person} 奈良 堺`);
  const model = train(analysed([...trips, '{蓮}は寝た。[奈良]は雨だ。']), 'FULL');
  const [{ analysis }] = analysed([`[神戸]は雨だ。${'風も強い。'.repeat(30)}{茜}は寝た。`]);
  expect(detect(detectorOf(model), analysis, PERSON_LOCATION)[0].score).toBeLessThan(0.05);
});

test.each([
  ['{葵}は寝た。[奈良]は雨だ。', /marked as related/],
  ['{葵}は[奈良]にいる。 | 葵 奈良', /known to be unrelated/],
])('refuses a corpus of one class: %s', (line, message) => {
  expect(() => train(analysed([line]), 'FULL')).toThrow(message);
});

const FIRST_RELEASE = {
  format: 'yukari-detector',
  version: 1,
  featureSet: 'STR-CT',
  typePairs: [['PERSON', 'LOCATION']],
  threshold: 0,
  bias: -0.5,
  rules: [
    [
      1,
      [
        [0, 'pair'],
        [0, 'top:true'],
      ],
    ],
  ],
};
const fileOf = (changes) => new TextEncoder().encode(JSON.stringify({ ...FIRST_RELEASE, ...changes }));

test('a version 1 file keeps its meaning', () => {
  const scored = detect(detectorOf(readModel(fileOf({}))), corpus[0].analysis, PERSON_LOCATION);
  expect(scored.map(({ score }) => score)).toEqual([0.5, -0.5]);
});

test.each([
  ['from a later release', fileOf({ version: 2 }), /newer Yukari/],
  ['that is cut short', fileOf({}).slice(0, 40), /damaged/],
  [
    'with a rule of two roots',
    fileOf({
      rules: [
        [
          1,
          [
            [0, 'a'],
            [1, 'b'],
          ],
        ],
      ],
    }),
    /damaged/,
  ],
])('refuses a model file %s', (_, bytes, message) => {
  expect(() => readModel(bytes)).toThrow(InputError);
  expect(() => readModel(bytes)).toThrow(message);
});
