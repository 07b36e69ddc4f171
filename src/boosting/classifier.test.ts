import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RuleIndex } from './classifier.ts';
import { forestOf } from './forest.ts';
import { anyTree, tree } from './test-trees.ts';
import { matchedNodes } from './tree.ts';

test.each([
  ['(a(b)(d))', '(r(a(b)(c)(d)))', true, 'may start anywhere and skip siblings'],
  ['(a(d)(b))', '(a(b)(c)(d))', false, 'keeps the order of siblings'],
  ['(a(c))', '(a(b(c)))', false, 'may not skip levels'],
  ['(a(b)(b))', '(a(b))', false, 'uses each node once'],
  ['(a(b(c))(d))', '(a(b)(b(c))(d))', true, 'passes over a sibling that does not fit'],
])('%s in %s is %s: a pattern %s', (pattern, example, occurs) => {
  const index = new RuleIndex({ bias: 0, rules: [{ pattern: tree(pattern), weight: 1 }] });
  expect(index.firedRules(tree(example))).toHaveLength(occurs ? 1 : 0);
  expect(matchedNodes(tree(pattern), tree(example)) !== undefined).toBe(occurs);
});

test('a match gives the very nodes of the tree', () => {
  const example = tree('(a(b)(b(c)))');
  expect(matchedNodes(tree('(a(b(c)))'), example)[1]).toBe(example.children[1]);
});

test('the index scores as matching rule by rule does', async () => {
  const anyRule = fc.record({ pattern: anyTree(4), weight: fc.integer({ min: -9, max: 9 }) });
  await fc.assert(
    fc.property(fc.array(anyRule, { maxLength: 30 }), fc.array(anyTree(25)), (rules, trees) => {
      const expected = trees.map((example) =>
        rules.reduce(
          (score, { pattern, weight }) => score + (matchedNodes(pattern, example) ? weight : 0),
          0.5,
        ),
      );
      expect([...new RuleIndex({ bias: 0.5, rules }).scores(forestOf(trees))]).toEqual(expected);
    }),
  );
});
