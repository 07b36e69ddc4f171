import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ForestBuilder, forestOf } from './forest.ts';
import { anyTree, treeAt } from './test-trees.ts';

test('a forest gives back its trees', async () => {
  await fc.assert(
    fc.property(fc.array(anyTree(100)), (trees) => {
      const forest = forestOf(trees);
      expect(trees.map((_, index) => treeAt(forest, index))).toEqual(trees);
    }),
  );
});

test('joining forests is the same as building one', async () => {
  await fc.assert(
    fc.property(fc.array(fc.array(anyTree(10))), (groups) => {
      const builder = new ForestBuilder();
      for (const trees of groups) builder.addForest(forestOf(trees));
      const joined = builder.build();
      expect(groups.flat().map((_, index) => treeAt(joined, index))).toEqual(groups.flat());
    }),
  );
});

test('a tree of more than 65,535 nodes is refused', () => {
  const wide = (leaves) => ({ label: 'r', children: Array(leaves).fill({ label: 'a', children: [] }) });
  expect(treeAt(forestOf([wide(65_534)]), 0).children).toHaveLength(65_534);
  expect(() => forestOf([wide(65_535)])).toThrow('more than 65535 nodes');
});
