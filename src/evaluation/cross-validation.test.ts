import { readdirSync, readFileSync } from 'node:fs';
import { mean, transpose } from 'd3';
import { describe, expect, test } from 'vitest';
import { seededRandom, shuffled } from '../boosting/random.ts';
import { PAPER_RULES } from '../centering/rules.ts';
import { loadAsset } from '../cli/assets.ts';
import { PERSON_LOCATION } from '../corpus/entity-types.ts';
import { parseMarkup } from '../formats/markup.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { FEATURE_SETS } from '../relations/features/feature-sets.ts';
import { CAUSES } from './causes.ts';
import { f1 } from './counts.ts';
import { carryScores, crossValidate } from './cross-validation.ts';
import { learningCurve } from './learning-curve.ts';
import { resultsOf, scoredModels } from './results.ts';
import { learnedRules } from './rules.ts';
import { RELATED, SPARE, viewOf } from './run.ts';
import { DEFAULT_EXPERIMENT } from './settings.ts';
import { materialOf, studyOf } from './study.ts';
import { Trainer } from './trainer.ts';

const analyzer = await loadAnalyzer(loadAsset);
const SETTINGS = { ...DEFAULT_EXPERIMENT, folds: 3, rounds: 40, maxNodes: 2 };

const materialsOf = (documents) =>
  documents.map((doc, id) => materialOf({ ...doc, id }, analyzer.analyze(doc), PERSON_LOCATION));
const marked = (...lines) => materialsOf(parseMarkup(lines.join('\n')));

const texts = readdirSync('data/sample').map((name) => readFileSync(`data/sample/${name}`, 'utf8'));
const corpus = materialsOf(texts.flatMap(parseMarkup));

const runOn = (materials, settings = {}, trainers = [new Trainer()]) =>
  crossValidate(studyOf(materials, { ...SETTINGS, ...settings }), trainers);

function resultsBy(run, unit) {
  const view = viewOf(run.pairs, unit);
  return resultsOf(view, scoredModels(run, view));
}

/** How far each learned model's average precision lies above that of guessing. */
function liftsOf(run) {
  const { related } = viewOf(run.pairs, 'mention').items;
  const chance = related.filter(Boolean).length / related.length;
  const learned = resultsBy(run, 'mention').filter(({ model }) => model !== 'WD');
  expect(learned).toHaveLength(FEATURE_SETS.length);
  return learned.map(({ curves }) => curves.total.averagePrecision - chance);
}

const relabelled = (materials, labelOf) =>
  materials.map((material) => ({
    ...material,
    rows: material.rows.map((row) => (row.label === SPARE ? row : { ...row, label: labelOf(row, material) })),
  }));

const run = await runOn(corpus);

describe('no leak', () => {
  test('with true labels, every learned model is well above chance', () => {
    for (const lift of liftsOf(run)) expect(lift).toBeGreaterThan(0.15);
  });

  test('with shuffled labels every one falls to chance, even when each text is there twice', async () => {
    const trials = [];
    for (const seed of [1, 2, 3]) {
      const labels = shuffled(
        run.pairs.label.filter((label) => label !== SPARE),
        seededRandom(seed),
      );
      const noise = relabelled(corpus, () => labels.pop());
      trials.push(liftsOf(await runOn([...noise, ...noise])));
    }
    for (const lifts of transpose(trials)) expect(Math.abs(mean(lifts))).toBeLessThan(0.05);
  });

  test('the labels of a fold have no effect on its scores', async () => {
    const study = studyOf(corpus, SETTINGS);
    const { pairs, documents } = study.run;
    const inFold = (_, pair) => documents[pairs.doc[pair]].fold === 0;
    pairs.label = pairs.label.map((label, pair) => (inFold(label, pair) ? RELATED : label));
    const changed = await crossValidate(study, [new Trainer()]);
    for (const model of FEATURE_SETS) {
      expect(changed.scores[model].filter(inFold)).toEqual(run.scores[model].filter(inFold));
      expect(changed.scores[model]).not.toEqual(run.scores[model]);
    }
  });
});

test('the scores do not depend on how many trainers share the folds', async () => {
  expect((await runOn(corpus, {}, [new Trainer(), new Trainer()])).scores).toEqual(run.scores);
});

test('other centering rules change the models that use centering, and only those', async () => {
  const rules = { ...PAPER_RULES, order: PAPER_RULES.order.toReversed() };
  const { scores } = await runOn(corpus, { rules, models: ['STR', 'STR-CT'] });
  expect(scores.STR).toEqual(run.scores.STR);
  expect(scores['STR-CT']).not.toEqual(run.scores['STR-CT']);
});

test('a refresh starts from the earlier scores, and ends where a fresh run does', async () => {
  const earlier = await runOn(corpus.slice(20), { models: ['STR'] });
  const study = studyOf(corpus, { ...SETTINGS, models: ['STR'] });
  carryScores(earlier, study.run);
  expect(study.run.scores.STR.filter((score) => !Number.isNaN(score))).toEqual(earlier.scores.STR);
  expect((await crossValidate(study, [new Trainer()])).scores.STR).toEqual(run.scores.STR);
});

test('the learning curve rises to the cross-validated figure', async () => {
  const points = await learningCurve(studyOf(corpus, SETTINGS), [new Trainer()]);
  expect(points.at(-1)).toMatchObject(resultsBy(run, 'entity').at(-1).counts.total);
  expect(f1(points[0])).toBeLessThan(f1(points.at(-1)));
});

test('the rules of a model come with the pairs that they match', async () => {
  const study = studyOf(
    marked('{健}は[大阪]に住む。[京都]は遠い。 | 健 大阪', '{葵}は[金沢]に住む。[富山]は近い。 | 葵 金沢'),
    SETTINGS,
  );
  const { value: rule } = await learnedRules(study, 'STR', new Trainer()).next();
  const votesFor = rule.weight > 0;
  expect(rule).toMatchObject({ matched: 2, related: votesFor ? 2 : 0 });
  expect(rule.examples).toMatchObject([0, 1].map((documentId) => ({ documentId, related: votesFor })));
});

describe('counting', () => {
  const two = marked(
    '{健}は[大阪]に住む。{健}は[京都]を知らない。 | 健 大阪',
    '{葵}は記者だ。来月から[金沢]に住む。 | 葵 金沢',
  );

  test('a spare pair counts by entity but not by mention, and few documents make few folds', async () => {
    const small = await runOn(two, { folds: 10, wordDistance: 1 });
    expect(small.settings.folds).toBe(2);
    expect([...viewOf(small.pairs, 'mention').items.related]).toEqual([1, 0, 0, 1]);
    expect([...viewOf(small.pairs, 'entity').items.intra]).toEqual([1, 1, 0]);
    expect(resultsBy(small, 'entity')[0]).toMatchObject({
      name: 'WD1',
      counts: { intra: { right: 1, found: 2, gold: 1 }, inter: { right: 0, found: 0, gold: 1 } },
    });
    for (const scores of Object.values(small.scores)) expect(scores.every(Number.isFinite)).toBe(true);
  });

  test('a document that is not done is left out, though it has judgements', () => {
    const [doc] = parseMarkup('{健}は[大阪]に住む。 | 健 大阪');
    expect(materialsOf([{ ...doc, completions: [] }])[0].rows).toEqual([]);
  });

  test.each([
    ['nothing is done', [], /No done document/],
    ['there is one document', [two[0]], /at least two different/],
    ['there is one text', [two[0], two[0]], /at least two different/],
    ['nothing is related', relabelled(two, () => 0), /No pair .* is related/],
  ])('says what to do when %s', (_, materials, message) => {
    expect(() => studyOf(materials, SETTINGS)).toThrow(message);
  });
});

test.each([
  ['parallel', '{健}と{葵}は、それぞれ[大阪]と[金沢]で生まれた。 | 健 大阪'],
  ['anaphora', '{小泉}首相が会見した。首相は来週[大阪]を訪れる。 | 小泉 大阪'],
  ['far', '{健}が来た。雨が降った。風も吹いた。[大阪]は寒かった。 | 健 大阪'],
  ['other', '{健}は[大阪]に住む。 | 健 大阪'],
])('the cause %s is told from the text', (cause, line) => {
  expect(CAUSES[marked(line)[0].rows[0].cause]).toBe(cause);
});
