import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeJsonlLine } from '../formats/jsonl.ts';
import { parseMarkup } from '../formats/markup.ts';

// These run the built command and library.

const folder = mkdtempSync(join(tmpdir(), 'yukari-'));
afterAll(() => rmSync(folder, { recursive: true }));
const [empty, table] = [join(folder, 'empty'), join(folder, 'table.csv')];
mkdirSync(empty);
writeFileSync(table, 'id,text\n1,葵は京都へ行った。\n');

const node = (args, input = '') => spawnSync(process.execPath, args, { input, encoding: 'utf8' });
const yukari = (args, input = '') => node(['lib/yukari.js', ...args], input);
const records = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const jsonl = (...documents) => documents.map((doc) => `${JSON.stringify(doc)}\n`).join('');

test('explain gives both examples of the paper from raw text', () => {
  const input = jsonl(
    { text: '明日、ケンは大阪を訪れナオミと会う。その後、アメリカに渡りトムと旅行する。' },
    { text: 'ケンは東京で、トムはニューヨークで生まれた。' },
  );
  const lines = records(yukari(['explain'], input));
  const pairs = Object.fromEntries(lines.map((line) => [`${line.antecedent}-${line.following}`, line]));
  expect(pairs).toMatchObject({
    'ケン-アメリカ': {
      document: '1',
      stack: { wa: ['ケン'], ga: [], ni: [], o: ['大阪'], others: ['明日', 'ナオミ'] },
      ranking: ['ケン', '大阪', 'ナオミ', '明日'],
      ct: true,
      cs_path: ['アメリカ', 'wa:ケン'],
      related: true,
    },
    'ナオミ-アメリカ': { ct: false, related: false },
    'ケン-東京': { document: '2', related: true },
    'トム-ニューヨーク': { related: true },
    'ケン-ニューヨーク': { related: false },
    '東京-トム': { related: false },
  });
});

test('analyze keeps given entities, ignores given relations and ranks given zeros', () => {
  const span = (start, end) => ({ start_offset: start, end_offset: end });
  const entities = [
    { id: 7, label: 'PERSON', ...span(0, 3) },
    { id: 3, label: 'LOCATION', ...span(8, 10) },
  ];
  const doc = {
    id: 'a',
    text: '𠮷田は起きた。京都へ行った。',
    entities,
    relations: [{ from_id: 7, to_id: 99 }],
    zeros: [{ ...span(11, 14), case: 'ga' }],
  };
  const [found] = records(yukari(['analyze', '-'], jsonl(doc)));
  expect(found).toMatchObject({
    id: 'a',
    text: doc.text,
    entities,
    sentences: [span(0, 8), span(8, 15)],
    relations: [{ from_id: 7, to_id: 3 }],
  });
  expect(found.zeros[0].ranking[0]).toEqual(span(0, 3));
});

test('--types takes the labels that files use, and a type that no name has is reported', () => {
  const run = yukari(['explain', '--types', 'per:地名,PERSN:LOCATION'], '佐藤花子さんは京都を訪れた。');
  expect(records(run)).toMatchObject([{ antecedent: '佐藤花子', following: '京都' }]);
  expect(run.stderr).toBe('yukari: No name has the type "PERSN". Check --types.\n');
});

test('a stream whose offsets fit two units says so once', () => {
  const doc = { text: '😀と健太が来た', label: [[2, 4, 'PER']] };
  expect(yukari(['analyze'], jsonl(doc, doc)).stderr).toMatch(/^yukari: .*Offsets were read as utf16.*\n$/);
});

test('a trained model replaces the shipped one', () => {
  const [corpus, model] = [join(folder, 'corpus.jsonl'), join(folder, 'model.json')];
  writeFileSync(
    corpus,
    parseMarkup(readFileSync('data/sample/news.txt', 'utf8')).map(writeJsonlLine).join(''),
  );
  expect(yukari(['train', corpus, '--features', 'str-cs', '--out', model]).status).toBe(0);
  const scores = records(yukari(['explain', corpus, '--model', model])).map(({ score }) => score);
  // BACT's margins, unlike the shipped probabilities, go below zero.
  expect(scores.some((score) => score < 0) && scores.some((score) => score > 0)).toBe(true);
});

test.each([
  ['a missing file', ['analyze', 'missing.txt'], '', /missing\.txt: There is no such file/],
  ['an empty text', ['analyze'], '', /empty|no text/i],
  ['a broken line', ['analyze'], '{"text":"あ"}\n{"text":\n', /line 2/],
  [
    'a corpus with no positives',
    ['train', '--out', join(folder, 'none')],
    '{"text":"葵は京都へ行った。"}\n',
    /marked as related/,
  ],
  ['a file that is no model', ['analyze', '--model', 'package.json'], 'あ', /not a Yukari model/],
  ['a misspelt option', ['analyze', '--typs', 'all'], '', /^yukari: unknown option .* mean --types/],
  ['an empty folder', ['analyze', empty], '', /no documents/],
  ['a folder for a model', ['analyze', '--model', empty], 'あ', /A folder was given/],
  [
    'a column that is not there',
    ['convert', table, '--to', 'csv', '--text-column', 'txt'],
    '',
    /one of: id, text/,
  ],
  ['training over its corpus', ['train', table, '--out', table], '', /would be overwritten/],
  [
    'converting over a file of its folder',
    ['convert', folder, '--to', 'csv', '--out', table],
    '',
    /would be overwritten/,
  ],
  ['training into a missing folder', ['train', '--out', join(empty, 'a', 'b')], '', /no such file or folder/],
])('%s fails with one clear line', (_, args, input, cause) => {
  const { status, stderr } = yukari(args, input);
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(cause)]);
});

test.runIf(process.platform === 'linux')(
  'serve --open keeps serving where no browser can be started',
  async () => {
    const server = spawn(process.execPath, ['lib/yukari.js', 'serve', '--port', '0', '--open'], {
      env: { PATH: empty },
    });
    try {
      const [warning] = await once(server.stderr, 'data');
      const [, url] = /^yukari: No browser .* Open (\S+)/.exec(warning);
      expect((await fetch(url)).status).toBe(200);
    } finally {
      server.kill();
    }
  },
);

test('the library example in the manual runs', () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/command-and-library.md', 'utf8'));
  expect(node(['--input-type=module', '--eval', example]).stdout).toMatch(/^佐藤花子 京都/);
});
