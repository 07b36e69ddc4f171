import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ArcGv } from './arc-gv.ts';
import { patternText } from './bact-files.ts';
import { RuleIndex } from './classifier.ts';
import { forestOf } from './forest.ts';
import { seededRandom } from './random.ts';
import { Subtrees } from './subtrees.ts';
import { anyTree, readTrees } from './test-trees.ts';
import { finish } from './training.ts';
import { matchedNodes, stepsOf } from './tree.ts';

const sizeOf = (pattern) => stepsOf(pattern).length;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Every pattern whose root lands on this node. */
function patternsAt({ label, children }) {
  let choices = [[]];
  for (const options of children.map(patternsAt)) {
    choices = choices.flatMap((chosen) => [chosen, ...options.map((option) => [...chosen, option])]);
  }
  return choices.map((chosen) => ({ label, children: chosen }));
}
const patternsIn = (tree) => [...patternsAt(tree), ...tree.children.flatMap(patternsIn)];

/** Follows the learner's rules with the textbook algorithm, and checks each against every subtree. */
function expectExact(examples, { maxNodes, minSupport, rounds }) {
  const classes = examples.map(({ positive }) => Number(positive));
  const subtrees = new Subtrees(forestOf(examples.map(({ tree }) => tree)), maxNodes);
  const weights = examples.map(({ weight }) => weight);
  const { history } = finish(new ArcGv(subtrees, { classes, weights }, { rounds, minSupport }));

  const taught = examples.filter(({ weight }) => weight > 0);
  const patterns = new Map(taught.flatMap(({ tree }) => patternsIn(tree)).map((p) => [patternText(p), p]));
  const stumps = [...patterns]
    .filter(([, pattern]) => sizeOf(pattern) <= maxNodes)
    .map(([text, pattern]) => {
      const holds = taught.map(({ tree }) => matchedNodes(pattern, tree) !== undefined);
      const agreement = holds.map((held, at) => (held === taught[at].positive ? 1 : -1));
      return { text, size: sizeOf(pattern), support: sum(holds), agreement };
    })
    .filter(({ support }) => support >= minSupport);
  expect(history.length > 0).toBe(stumps.length > 0);

  let margins = taught.map(() => 0);
  let total = 0;
  for (const { pattern, weight } of history) {
    const shares = taught.map((example, at) => example.weight * Math.exp(-margins[at]));
    const gainOf = ({ agreement }) => sum(agreement.map((sign, at) => sign * shares[at])) / sum(shares);
    const chosen = stumps.find(({ text }) => text === patternText(pattern));
    const gain = gainOf(chosen);
    const leads = stumps.map((stump) => Math.abs(gainOf(stump)) - Math.abs(gain));
    expect(Math.max(...leads)).toBeLessThan(1e-10);
    expect(stumps.filter(({ size }, at) => size < chosen.size && leads[at] > -1e-14)).toEqual([]);
    if (Math.abs(gain) > 0.9999) break;
    const margin = total === 0 ? 0 : Math.max(-0.7, Math.min(...margins) / total);
    const strength = Math.atanh(Math.abs(gain)) - Math.atanh(margin);
    if (Math.abs(gain) > 1e-9) expect(weight).toBeCloseTo(Math.sign(gain) * strength, 8);
    margins = margins.map((value, at) => value + weight * chosen.agreement[at]);
    total += Math.abs(weight);
  }
}

const anyExample = fc.record({
  tree: anyTree(6),
  positive: fc.boolean(),
  weight: fc.constantFrom(1, 1, 1, 0, 2.5),
});

function boost(lines, maxNodes = Infinity, rounds = 20) {
  const { forest, classes } = readTrees(lines.join('\n'));
  return finish(new ArcGv(new Subtrees(forest, maxNodes), { classes }, { rounds }));
}

describe('Arc-GV', () => {
  test('takes a best and smallest subtree in every round, with the textbook coefficient', async () => {
    const settings = fc.record({
      maxNodes: fc.constantFrom(1, 2, 3, 4, Infinity),
      minSupport: fc.constantFrom(1, 1, 2, 3),
      rounds: fc.constant(15),
    });
    await fc.assert(
      fc.property(fc.array(anyExample, { minLength: 1, maxLength: 12 }), settings, expectExact),
      {
        numRuns: 200,
      },
    );
  });

  test('stays exact over a long run, where it watches only some covers and updates few trees', async () => {
    const examples = (await fc.sample(anyExample, 120)).map((example, at) => ({
      ...example,
      tree: { label: 'root', children: [example.tree, { label: `rare${at % 50}`, children: [] }] },
    }));
    expectExact(examples, { maxNodes: 3, minSupport: 1, rounds: 400 });
  });

  test('scores held-out trees as its classifier does, whatever shared the search before', async () => {
    await fc.assert(
      fc.property(fc.array(anyExample, { minLength: 2, maxLength: 30, size: 'max' }), (examples) => {
        const forest = forestOf(examples.map(({ tree }) => tree));
        const classes = examples.map(({ positive }) => Number(positive));
        const weights = examples.map(({ weight }) => weight);
        const shared = new Subtrees(forest, 4);
        finish(new ArcGv(shared, { classes }, { rounds: 20 }));
        const [after, alone] = [shared, new Subtrees(forest, 4)].map((subtrees) =>
          finish(new ArcGv(subtrees, { classes, weights }, { rounds: 12 })),
        );
        expect(after.history).toEqual(alone.history);
        const expected = new RuleIndex(after.classifier()).scores(forest);
        after.scores().forEach((score, tree) => expect(score).toBeCloseTo(expected[tree], 12));
      }),
    );
  });

  test('stops with a finite weight when one rule separates the classes', () => {
    const training = boost(['+1 (r(a))', '+1 (r(a)(b))', '-1 (r(b))']);
    expect(training.history.map(({ pattern }) => patternText(pattern))).toEqual(['a']);
    expect([...training.scores()]).toEqual([1, 1, -1]);
  });

  test('keeps finite weights long after the training error is zero', () => {
    const training = boost(['+1 (r(a))', '+1 (r(b))', '-1 (r(c))', '-1 (r(d))', '+1 (r(e))'], 2, 5000);
    expect(Array.from(training.scores(), Math.sign)).toEqual([1, 1, -1, -1, 1]);
  });

  test('learns from a thousand equal siblings, and from a chain a thousand deep', () => {
    const wide = (count) => `(r${'(a)'.repeat(count)})`;
    const deep = (count) => '(a'.repeat(count) + ')'.repeat(count);
    expect(sizeOf(boost([`+1 ${wide(1000)}`, `-1 ${wide(999)}`]).history[0].pattern)).toBe(1001);
    expect(
      boost([`+1 ${deep(1000)}`, `-1 ${deep(3)}`]).history.map(({ pattern }) => sizeOf(pattern)),
    ).toEqual([4]);
  });

  test('refuses trees that share too many subtrees', () => {
    const random = seededRandom(1);
    const leaves = () => Array.from({ length: 3000 }, () => `(${Math.floor(random() * 4)})`).join('');
    const lines = Array.from({ length: 20 }, (_, at) => `${at % 2 ? '+1' : '-1'} (r${leaves()})`);
    expect(() => boost(lines)).toThrow('too many subtrees');
  });
});
