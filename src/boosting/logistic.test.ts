import { describe, expect, test } from 'vitest';
import { sigmoid } from './arithmetic.ts';
import { RuleIndex } from './classifier.ts';
import { forestOf } from './forest.ts';
import { Logistic } from './logistic.ts';
import { seededRandom } from './random.ts';
import { Subtrees } from './subtrees.ts';
import { finish } from './training.ts';

/** Trees of random facts, positive with a chance of 0.9 if they have both 0 and 1, else 0.1. */
function planted(count, facts = 8) {
  const random = seededRandom(7);
  const held = Array.from({ length: count }, () => [...Array(facts).keys()].filter(() => random() < 0.5));
  const chances = held.map((own) => (own.includes(0) && own.includes(1) ? 0.9 : 0.1));
  const leaf = (fact) => ({ label: String(fact), children: [] });
  const forest = forestOf(held.map((own) => ({ label: 'root', children: own.map(leaf) })));
  const classes = chances.map((chance) => Number(random() < chance));
  return { forest, classes, chances };
}

const train = (forest, examples, settings) =>
  finish(new Logistic(new Subtrees(forest, 3), examples, { rounds: 150, ...settings }));

const meanError = (scores, chances) =>
  chances.reduce((sum, chance, tree) => sum + Math.abs(sigmoid(scores[tree]) - chance), 0) / chances.length;

describe('the logistic loss', () => {
  const { forest, classes, chances } = planted(3000);

  test('finds a conjunction, and gives calibrated probabilities', () => {
    const training = train(forest, { classes }, { l2: 1 });
    expect(training.classifier().rules[0].pattern.children.map(({ label }) => label)).toEqual(['0', '1']);
    const probabilities = [...training.scores()].map(sigmoid);
    for (const chance of [0.1, 0.9]) {
      const alike = probabilities.filter((_, tree) => chances[tree] === chance);
      expect(alike.reduce((a, b) => a + b) / alike.length).toBeCloseTo(chance, 1);
    }
  });

  test('adds to the initial scores, which its classifier leaves out', () => {
    const initialScores = chances.map((chance) => Math.log(chance / (1 - chance)));
    const training = train(forest, { classes, initialScores });
    const added = new RuleIndex(training.classifier()).scores(forest);
    training
      .scores()
      .forEach((score, tree) => expect(score).toBeCloseTo(initialScores[tree] + added[tree], 9));
    expect(meanError(training.scores(), chances)).toBeLessThan(0.03);
  });

  test('learns nothing from an example of weight 0', () => {
    const weights = classes.map((_, tree) => tree % 2);
    const flipped = classes.map((kind, tree) => (weights[tree] ? kind : 1 - kind));
    expect(train(forest, { classes: flipped, weights }).classifier()).toEqual(
      train(forest, { classes, weights }).classifier(),
    );
  });

  test('weighs examples', () => {
    const twins = forestOf([0, 1].map(() => ({ label: 'a', children: [] })));
    const [score] = train(twins, { classes: [1, 0], weights: [300, 100] }).scores();
    expect(sigmoid(score)).toBeCloseTo(0.75, 2);
  });

  test('stops where the validation loss is least, and gives the model of that round', () => {
    const small = planted(300, 20);
    const loose = { rounds: 1500, l2: 0.5, shrinkage: 0.5, patience: 100 };
    const validation = small.classes.map((_, tree) => Number(tree % 4 === 0));
    const stopped = train(small.forest, { classes: small.classes, validation }, loose);
    const overfitted = train(small.forest, { classes: small.classes }, loose);
    expect(stopped.round).toBeLessThan(300);
    expect(meanError(stopped.scores(), small.chances)).toBeLessThan(
      meanError(overfitted.scores(), small.chances),
    );
    const expected = new RuleIndex(stopped.classifier()).scores(small.forest);
    stopped.scores().forEach((score, tree) => expect(score).toBeCloseTo(expected[tree], 9));
  });

  test('ends with finite scores on no examples, and on one class', () => {
    expect(train(forestOf([]), { classes: [] }).classifier()).toEqual({ bias: 0, rules: [] });
    const scores = train(forest, { classes: classes.map(() => 1) }).scores();
    expect(scores.every((score) => score > 3 && score < 30)).toBe(true);
  });
});
