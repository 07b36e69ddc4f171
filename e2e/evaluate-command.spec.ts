import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { jsonlOf } from './importing.ts';

const evaluate = (input, ...options) =>
  spawnSync('node', ['lib/yukari.js', 'evaluate', '-', ...options], { input, encoding: 'utf8' });

const ONE = '{健}は[大阪]に住む。[京都]は遠い。 | 健 大阪';
const TWO = jsonlOf(`${ONE}\n{葵}は記者だ。[金沢]に住む。 | 葵 金沢`);

test('prints the counts as JSON, the same on any number of threads, and writes the curves', () => {
  const svg = test.info().outputPath('curves.svg');
  const { stdout, stderr } = evaluate(TWO, '--json', '--threads', '2', '--svg', svg);
  const report = JSON.parse(stdout);
  expect(stderr).toBe('');
  expect(report).toMatchObject({ settings: { folds: 2, rounds: 1000, maxNodes: 5 }, pairs: 3 });
  expect(Object.keys(report.models)).toEqual(['WD10', 'STR', 'STR-CT', 'STR-CS', 'FULL']);
  expect(report.models.WD10).toMatchObject({
    total: { right: 2, found: 3, gold: 2 },
    intra: { right: 1, found: 1, gold: 1 },
    inter: { right: 1, found: 2, gold: 1 },
  });
  expect(readFileSync(svg, 'utf8')).toContain('>STR-CS</text>');
  expect(evaluate(TWO, '--json', '--threads', '1').stdout).toBe(stdout);
});

test('refuses in one line what cannot be measured', () => {
  const refusals = [
    [evaluate(jsonlOf(ONE)), /^yukari: .*only one.*\n$/],
    [evaluate(jsonlOf(ONE, { labelled: false })), /^yukari: .*labelled corpus\.\n$/],
    [evaluate(TWO, '--models', 'svm'), /^yukari: There is no model "SVM".*\n$/],
  ];
  for (const [{ status, stdout, stderr }, message] of refusals) {
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(message);
  }
});
