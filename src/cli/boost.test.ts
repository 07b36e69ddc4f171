import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

// These run the built command.

const folder = mkdtempSync(join(tmpdir(), 'yukari-'));
afterAll(() => rmSync(folder, { recursive: true }));

function yukari(command, files = {}) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return spawnSync(process.execPath, [resolve('lib/yukari.js'), ...command.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });
}

const TREES = '+1 (R(住む(に)))\n+1 (R(生まれる))\n-1 (R(住む))\n-1 (R(見る(に)))\n';

test('boost writes a line a round, and classify scores with it', () => {
  expect(yukari('boost -T 50 -L 2 trees model', { trees: TREES })).toMatchObject({ status: 0, stderr: '' });
  const rounds = readFileSync(join(folder, 'model'), 'utf8').trimEnd().split('\n');
  expect(rounds).toHaveLength(50);
  expect(rounds[0]).toBe(`${Math.atanh(0.5).toFixed(12)} 生まれる`);

  const { stdout, stderr } = yukari('classify trees model');
  expect(stdout).toMatch(/^(\+1 0\.\d{12}\n){2}(-1 -[01]\.\d{12}\n){2}$/);
  expect(stderr).toBe('Accuracy 100.00% (4/4), precision 100.00% (2/2), recall 100.00% (2/2)\n');
});

test('a byte order mark and CR line ends change nothing', () => {
  yukari('boost -T 5 clean clean.model', { clean: TREES });
  yukari('boost -T 5 saved saved.model', { saved: `\ufeff${TREES.replaceAll('\n', '\r')}` });
  expect(readFileSync(join(folder, 'saved.model'))).toEqual(readFileSync(join(folder, 'clean.model')));
});

test('boost does not write its model over its trees', () => {
  expect(yukari('boost trees trees', { trees: TREES }).stderr).toContain('would be overwritten');
  expect(readFileSync(join(folder, 'trees'), 'utf8')).toBe(TREES);
});

test('classify reads a list of rules with a bias, and names those that fired', () => {
  const { stdout } = yukari('classify one rules --rules', {
    one: '-1 (R(a)(b))',
    rules: '-0.5\n0.25 R a ) b\n1 c\n',
  });
  expect(stdout).toBe('-1 -0.250000000000\n  0.250000000000 R a ) b\n');
});

test.each([
  ['', '+1 (a)\n-1 (a(b)', 'bad: Line 2: the brackets do not balance'],
  ['', '', 'has no trees'],
  ['', '+1 (a)\n+1 (b)', 'only one class'],
  ['', Buffer.from('+1 (\xa4\xa2)', 'latin1'), 'not UTF-8'],
  ['-m 9 ', TREES, 'Give a lower -m'],
])('boost %srefuses %j in one line, and writes nothing', (options, bad, problem) => {
  const { status, stderr } = yukari(`boost ${options}bad unwritten`, { bad });
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^yukari: .*${problem}.*\n$`));
  expect(existsSync(join(folder, 'unwritten'))).toBe(false);
});
