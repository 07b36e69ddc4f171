import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { backupIn, download, dropFiles, importCorpus, jsonlOf } from './importing.ts';

const FIXTURES = 'src/formats/fixtures';
const fixture = (name) => readFileSync(`${FIXTURES}/${name}`);
const TEXTS =
  '# <img src=x onerror=alert(1)>\n{葵}は[金沢]に住む。 | 葵 金沢:住む\n# 奈良\n{蓮}は[奈良]の本を読む。';

const button = (scope, name) => scope.getByRole('button', { name });
const rows = (page) => page.getByRole('list', { name: 'Documents' }).getByRole('listitem');
const yukari = (args, input?) => spawnSync('node', ['lib/yukari.js', ...args], { input, encoding: 'utf8' });

test('a drop of many formats is previewed, and its good documents come in by choice', async ({ page }) => {
  await page.goto('./#/analyze');
  const files = Object.fromEntries(readdirSync(FIXTURES).map((name) => [name, fixture(name)]));
  const ambiguous = { text: '😀と健太が来た', label: [[2, 4, 'Hero']] };
  const dialog = await dropFiles(page, { ...files, 'more.jsonl': `${JSON.stringify(ambiguous)}\n{"text":` });

  await expect(dialog.getByRole('alert')).toContainText('more.jsonl, line 2: This is not valid JSON');
  await expect(dialog.getByRole('mark').first()).toHaveText('健');
  await expect(dialog.getByLabel('Type for GPE')).toHaveValue('LOCATION');
  await expect(button(dialog, /^Import only/)).toBeDisabled();
  await expectAccessible(page, '[role=dialog]');

  await dialog.getByRole('radio', { name: /健太/ }).check();
  await dialog.getByLabel('Type for Hero').selectOption('Person');
  await button(dialog, /^Import only/).click();
  await page.getByRole('searchbox').fill('健太');
  await expect(rows(page)).toHaveCount(1);

  await button(page, 'Export').click();
  await expectAccessible(page, '[role=dialog]');
  const [{ documents }] = await backupIn(await download(page, button(page, 'Download')));
  expect(documents.find(({ text }) => text === ambiguous.text).mentions).toMatchObject([
    { start: 3, end: 5, type: 'PERSON' },
  ]);
});

test('a file imported twice makes no copies, and an import can be undone', async ({ page }) => {
  await importCorpus(page, { 'a.jsonl': jsonlOf(TEXTS) });
  await expect(rows(page).first()).toContainText('<img src=x onerror=alert(1)>');
  const dialog = await dropFiles(page, { 'a.jsonl': jsonlOf(TEXTS) });
  await button(dialog, /^Import 2/).click();
  await expect(page.getByText('Nothing was new')).toBeVisible();

  await button(page, 'Paste text').click();
  await page.getByRole('textbox', { name: 'Text', exact: true }).fill('湊は那覇を訪れた。');
  await button(page, 'Continue').click();
  await button(page, 'Import 1 document').click();
  await expect(rows(page)).toHaveCount(3);
  await button(page.getByRole('banner'), 'Undo').click();
  await expect(rows(page)).toHaveCount(2);
});

test('a backup restores a corpus with its model, and the trash outlasts a reload', async ({ page }) => {
  await importCorpus(page, { 'a.jsonl': jsonlOf(TEXTS) });
  await button(
    await dropFiles(page, { 'mine.json': readFileSync('public/models/detector.json') }),
    'Use this model',
  ).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Export').click();
  const backup = await download(page, button(page, 'Download'));
  expect(await backupIn(backup)).toMatchObject([{ name: 'a', model: { name: 'mine.json' } }]);

  await button(page, 'Corpus actions').click();
  await page.getByRole('menuitem', { name: 'Delete the corpus' }).click();
  await expect(rows(page)).toHaveCount(0);
  await page.reload();
  await button(page, 'Storage and backup').click();
  await expect(button(page, 'Put back')).toBeVisible();
  await expectAccessible(page, '[role=dialog]');
  await button(page, 'Remove').click();
  await button(page, 'Remove for good').click();
  await button(page, 'Close').click();

  await importCorpus(page, { 'a.yukari': backup });
  await button(page, 'Export').click();
  expect(await backupIn(await download(page, button(page, 'Download')))).toEqual(await backupIn(backup));
});

test('an export says what it drops, and tuples reach Excel', async ({ page }) => {
  await importCorpus(page, { 'a.jsonl': jsonlOf(TEXTS) });
  await button(page, 'Export').click();
  await page.getByRole('radio', { name: 'brat' }).check();
  await expect(page.getByRole('dialog')).toContainText('Cannot hold relation words');
  await page.getByRole('radio', { name: 'Tuples as CSV' }).check();
  expect(String(await download(page, button(page, 'Download')))).toMatch(
    /^\ufeffdocument,.*\r\n.*,葵,PERSON,金沢,LOCATION,住む,/,
  );
});

test.describe('yukari convert', () => {
  test('writes a brat folder that is itself an input, and never writes over it', () => {
    const out = test.info().outputPath('brat');
    expect(yukari(['convert', '--to', 'brat', '--out', out], jsonlOf(TEXTS))).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Cannot hold'),
    });
    const [first, second] = yukari(['convert', out, '--to', 'jsonl'])
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(first).toMatchObject({
      text: '葵は金沢に住む。',
      relations: [{ from_id: 0, to_id: 1, type: 'related' }],
    });
    expect(second).toMatchObject({ id: '奈良', relations: [] });
    expect(yukari(['convert', '--to', 'brat', '--out', out], jsonlOf(TEXTS)).stderr).toContain(
      'would be overwritten',
    );
  });

  test('writes nothing for a broken file, unless told to skip what is broken', () => {
    const out = test.info().outputPath('out.jsonl');
    const broken = `${jsonlOf(TEXTS)}{"text": 1}\n`;
    const refused = yukari(['convert', '--to', 'jsonl', '--out', out], broken);
    expect([refused.status, existsSync(out)]).toEqual([1, false]);
    expect(refused.stderr).toMatch(/^yukari: .*line 3: .*\n$/);
    expect(yukari(['convert', '--to', 'jsonl', '--skip-broken'], broken).stdout).toBe(jsonlOf(TEXTS));
  });
});
