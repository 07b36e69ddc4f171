import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../corpus/input-error.ts';
import { patternText, readRules, writeRounds } from './bact-files.ts';
import { anyTree, readTrees, tree, treeAt } from './test-trees.ts';

test('comments, empty lines and blanks are skipped', () => {
  const { forest, classes } = readTrees('; a note\r\n+1 (東 京 (😀) )\r\n\r\n-1\t(b)');
  expect([...classes]).toEqual([1, 0]);
  expect(treeAt(forest, 0)).toEqual({ label: '東京', children: [{ label: '😀', children: [] }] });
});

test.each([
  ['(a)', 'start with the class'],
  ['2 (a)', 'start with the class'],
  ['+1', 'start with the class'],
  ['+1 (a(b)', 'do not balance'],
  ['+1 (a))', 'do not balance'],
  ['+1 (a)(b)', 'do not balance'],
  ['+1 (a(b)c)', 'text after a closing bracket'],
  ['+1 (a)b', 'text after a closing bracket'],
  ['+1 (a())', 'no label'],
])('%s is refused with its line number', (line, problem) => {
  expect(() => readTrees(`+1 (a)\n${line}`)).toThrow(new RegExp(`^Line 2: .*${problem}`));
});

test('any line is read or refused', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('(', ')', 'a', ' ') }), (line) => {
      try {
        expect(readTrees(`+1 ${line}`).forest.size).toBe(1);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});

test('a pattern is written without its closing brackets', () => {
  expect(patternText(tree('(R(a(b))(c))'))).toBe('R a b ) ) c');
});

test('rounds are read back as written', async () => {
  const anyRule = fc.record({
    pattern: anyTree(8),
    weight: fc.integer({ min: -99, max: 99 }).map((n) => n / 8),
  });
  await fc.assert(
    fc.property(fc.array(anyRule), (rules) => {
      expect(readRules(writeRounds(rules))).toEqual({ rules });
    }),
  );
});

test('a number alone on the first line is a bias', () => {
  expect(readRules('-0.5\n0.25 a b\n')).toEqual({
    bias: -0.5,
    rules: [{ pattern: tree('(a(b))'), weight: 0.25 }],
  });
});

test.each(['x a', '0.5', '0.5 a ) b', '+1 (a(b))'])('%s is no rule', (line) => {
  expect(() => readRules(`1 a\n${line}`)).toThrow('Line 2: this is not a rule');
});
