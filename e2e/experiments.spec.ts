import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { importCorpus, jsonlOf } from './importing.ts';

const CORPUS = jsonlOf(readFileSync('data/sample/news.txt', 'utf8'));

const table = (page, name) => page.getByRole('table', { name });
const rowOf = (page, name, model) =>
  table(page, name)
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: model, exact: true }) });
const runButton = (page) => page.getByRole('button', { name: 'Run the experiment' });

async function open(page, corpus = CORPUS) {
  const id = await importCorpus(page, { 'news.jsonl': corpus });
  await page.goto(`./#/experiments/${id}`);
  return id;
}

async function run(page, rounds = 40) {
  await page.getByRole('spinbutton', { name: 'Rounds' }).fill(`${rounds}`);
  await page.getByRole('spinbutton', { name: 'Folds' }).fill('3');
  await runButton(page).click();
  await expect(table(page, /Paired tests/)).toBeVisible();
}

async function exported(page, title, format) {
  await page.getByRole('button', { name: new RegExp(`^Export: ${title}`) }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: format }).click();
  return readFileSync(await (await download).path());
}

test('gives the tables that the command gives, and exports them with the figure', async ({ page }) => {
  await open(page);
  await run(page);
  const command = [
    'lib/yukari.js',
    'evaluate',
    '-',
    '--rounds',
    '40',
    '--folds',
    '3',
    '--format',
    'markdown',
  ];
  const printed = execFileSync('node', command, { input: CORPUS, encoding: 'utf8' });
  for (const title of ['Table 1', 'Table 2', '95% intervals', 'Paired tests']) {
    expect(printed).toContain(String(await exported(page, title, 'Markdown')));
  }
  expect(String(await exported(page, 'Table 2', 'CSV'))).toMatch(/\r\nSTR-CS(,[\d.]+){21}\r\n/);
  expect(String(await exported(page, 'Table 2', 'LaTeX'))).toContain('\\multicolumn{3}{c}{(A)+(B) Total}');
  await expectAccessible(page);

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('checkbox', { name: 'The paper’s points' }).click();
  await expect(page.getByText('from another corpus')).toBeVisible();
  const svg = String(await exported(page, 'Figure 3', 'SVG'));
  expect(svg).toContain('from another corpus');
  expect(svg).toMatch(/fill:rgb\(\d\d, \d\d, \d\d\)[^>]*>Recall/);
  expect(svg).not.toMatch(/var\(|class=/);
  expect((await exported(page, 'Figure 3', 'PNG')).toString('latin1', 1, 4)).toBe('PNG');
  await expectAccessible(page);
});

test('moves a threshold by pointer and by key, keeps it, and hands it to the corpus', async ({ page }) => {
  await open(page);
  await run(page);
  const full = rowOf(page, /Table 2/, 'FULL');
  const before = await full.textContent();

  const figure = page.getByRole('img', { name: /Recall-precision curves/ });
  await figure.locator('circle').hover();
  await expect(page.getByRole('figure').getByText('probability ≥')).toBeVisible();
  await page.mouse.down();
  const box = await figure.boundingBox();
  await page.mouse.move(box.x + box.width / 3, box.y + 20, { steps: 3 });
  await page.mouse.up();
  await expect(full).not.toHaveText(before);

  await page.getByRole('slider').press('End');
  await expect(full.getByRole('cell').nth(1)).toContainText('100.0');
  await page.waitForURL(/FULL=0\.[0-3]/);
  await page.reload();
  await expect(full.getByRole('cell').nth(1)).toContainText('100.0');

  await page.getByRole('button', { name: /corpus’s suggestions/ }).click();
  await expect(page.getByText(/Suggestions start at 0\.[0-3]/)).toBeVisible();
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(full).toHaveText(before);
});

test('browses errors and rules, and compares kept runs', async ({ page }) => {
  await open(page);
  await run(page);
  const [, right, gold] = /\((\d+)\/(\d+)\)/.exec(
    await rowOf(page, /Table 2/, 'WD10')
      .getByRole('cell')
      .nth(1)
      .textContent(),
  );

  await page.getByRole('tab', { name: 'Errors' }).click();
  await page.getByRole('combobox', { name: 'Errors of' }).selectOption('WD');
  await expect(table(page, /Errors of WD/)).toBeVisible();
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('missed');
  await expect(page.getByText(`1–12 of ${gold - right}`)).toBeVisible();
  await expect(
    page
      .getByRole('list', { name: /Errors/ })
      .getByRole('listitem')
      .first()
      .locator('mark'),
  ).toHaveCount(2);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Rules' }).click();
  await page.getByRole('combobox', { name: 'Votes for' }).selectOption('for');
  const rule = page.getByRole('list', { name: 'Rules of FULL' }).getByRole('listitem').first();
  await expect(rule).toContainText(/^\+/);
  await rule.getByText('Examples').click();
  await expect(rule.getByRole('link', { name: 'Open in Annotate' }).first()).toBeVisible();
  await expectAccessible(page);

  await run(page, 2);
  await page.getByRole('tab', { name: 'Kept runs' }).click();
  await page.getByRole('button', { name: 'Compare with Run 2' }).click();
  await expect(
    rowOf(page, /Two runs compared/, 'WD10')
      .getByRole('cell')
      .nth(2),
  ).toHaveText('0.0');
  await expect(
    rowOf(page, /Two runs compared/, 'STR')
      .getByRole('cell')
      .nth(5),
  ).not.toHaveText('0.0');

  await page.goBack();
  await page.getByRole('button', { name: 'Delete Run 1' }).click();
  await expect(table(page, 'Kept runs').getByRole('rowheader')).toHaveText(['Run 2']);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(table(page, 'Kept runs').getByRole('rowheader')).toHaveText(['Run 2', 'Run 1']);
});

test('draws curves while it trains, and a cancel ends its workers and keeps nothing', async ({ page }) => {
  await open(page);
  await page.getByRole('spinbutton', { name: 'Rounds' }).fill('100000');
  await runButton(page).click();
  await expect(page.getByRole('img', { name: /STR: Precision [1-9]/ })).toBeVisible();
  const trainers = () => page.workers().filter((worker) => worker.url().includes('trainer')).length;
  expect(trainers()).toBeGreaterThan(0);

  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText(/documents to cross-validate/)).toBeVisible();
  await expect.poll(trainers).toBe(0);
});

test('says what to do with a single document', async ({ page }) => {
  const id = await open(page, jsonlOf('{健}は[大阪]に住む。[京都]は遠い。 | 健 大阪'));
  await expect(page.getByText('Label at least two documents first')).toBeVisible();
  await runButton(page).click();
  await expect(page.getByRole('alert')).toContainText('at least two different documents');

  await page.goto(`./#/annotate/${id}`);
  await expect(page.getByRole('figure', { name: /Live/ })).toContainText('at least two different documents');
});

test('the live curves follow a judgement, and a kept run says that it is out of date', async ({ page }) => {
  const texts = '{健}は[大阪]に住む。[京都]は遠い。 | 健 大阪\n{葵}は[金沢]に住む。[富山]は近い。 | 葵 金沢';
  const id = await open(page, jsonlOf(texts));
  await run(page);
  await page.goto(`./#/annotate/${id}`);
  const live = page.getByRole('figure', { name: /Live/ });
  await expect(live).toContainText('Cross-validated on 2 done documents');
  await expect(live.getByRole('img')).toHaveAccessibleName(/WD10: Precision 50\.0%/);

  await page.locator('mark', { hasText: '健' }).first().click();
  await page.locator('mark', { hasText: '京都' }).first().click();
  await expect(live.getByRole('img')).toHaveAccessibleName(/WD10: Precision 75\.0%/);

  await page.goto(`./#/experiments/${id}`);
  await expect(page.getByText('have changed since this run')).toBeVisible();
});
