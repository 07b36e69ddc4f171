import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expectAccessible } from './axe.ts';
import { cell, press, saved } from './annotating.ts';
import { dropFiles, importCorpus, jsonlOf } from './importing.ts';

const TEXTS = [
  '{葵}は[金沢]に住む。{蓮}は[奈良]へ行った。',
  '{陽菜}は[仙台]に帰った。',
  '{悠真}は[那覇]で働く。',
];
const UNLABELLED = { 'texts.jsonl': jsonlOf(TEXTS.join('\n'), { labelled: false }) };

const card = (page) => page.getByRole('region', { name: 'Current pair' });
const list = (page) => page.getByRole('region', { name: 'Pairs in the queue' });
const verdict = (page, name) => card(page).getByRole('button', { name, exact: true });
const click = (page, name) => page.getByRole('button', { name }).click();

/** Waits for the pair to be on screen, and returns its names. */
async function shownPair(page) {
  await expect(verdict(page, 'Related')).toBeEnabled();
  return card(page).getByRole('status').innerText();
}

async function answer(page, key) {
  const pair = await shownPair(page);
  await press(page, key);
  await expect(card(page).getByText(pair, { exact: true })).toBeHidden();
  return pair;
}

test('answers a queue by key, with undo, and returns to the same pair after a reload', async ({ page }) => {
  await page.goto(`#/review/${await importCorpus(page, UNLABELLED)}?queue=likely`);
  await expect(list(page)).toContainText('1 of 6 pairs');
  const scores = (
    await list(page)
      .getByText(/^\d\.\d\d$/)
      .allInnerTexts()
  ).map(Number);
  expect(scores).toHaveLength(6);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));

  await answer(page, 'y');
  const putOff = await answer(page, 'u');
  const mistaken = await answer(page, 'n');
  await expect(list(page).getByRole('img', { name: /^(Related|Unsure|Unrelated)$/ })).toHaveCount(3);
  await press(page, 'Control+z');
  await expect(card(page).getByRole('status')).toHaveText(mistaken);
  await expect(verdict(page, 'Unrelated')).toHaveAttribute('aria-pressed', 'false');
  await press(page, 'k');
  await expect(verdict(page, 'Unsure')).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'i');
  await expect(card(page).getByRole('group', { name: 'Whole text' }).getByRole('mark')).toHaveCount(2);
  await expectAccessible(page);

  await saved(page);
  await page.reload();
  expect(await shownPair(page)).toBe(putOff);
  await expect(list(page)).toContainText('4 pairs');

  await page.getByRole('radio', { name: 'Unsure' }).click();
  await expect(list(page)).toContainText('1 of 1 pair');
  expect(await answer(page, 'y')).toBe(putOff);
  await click(page, 'Start again');
  await expect(page.getByText('No pair is marked unsure')).toBeVisible();
});

test('finds a planted slip, and lets a confirmed judgement rest', async ({ page }) => {
  const sound = await Promise.all(
    ['news', 'biographies'].map((kind) => readFile(`data/sample/${kind}.txt`, 'utf8')),
  );
  const slip = '{陽菜}首相は十日、[仙台]を訪問した。';
  const corpusId = await importCorpus(page, { 'labelled.jsonl': jsonlOf([...sound, slip].join('\n')) });
  await page.goto(`#/review/${corpusId}?queue=disputed`);
  const planted = list(page).getByRole('button', { name: /陽菜 仙台/ });
  await planted.click();
  await expect(card(page).getByRole('definition')).toHaveText([/^Unrelated/, /probability (0\.[89]|1)/]);
  expect(await answer(page, 'n')).toBe('陽菜、仙台');
  await saved(page);

  await page.getByRole('radio', { name: 'Unsure' }).click();
  await page.getByRole('radio', { name: 'Disputed' }).click();
  await expect(list(page).or(page.getByText('disputes no judgement'))).toBeVisible();
  await expect(planted).toBeHidden();
});

/** Opens a dealt file in a browser of its own, relates some pairs of its first text, and sends it back. */
async function workOn(browser, name, hand, related) {
  const page = await browser.newPage();
  const corpusId = await importCorpus(page, { 'hand.yukari': hand });
  await page.goto(`#/review/${corpusId}`);
  await expect(page.getByRole('radio')).toHaveText(['Unsure', 'Disagreements']);
  await click(page, /^Annotator/);
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await click(page, /^Save$/);

  await page.goto(`#/annotate/${corpusId}`);
  for (const pair of related) await cell(page, pair).click();
  await click(page, /^Mark done/);
  await saved(page);
  await page.goto(`#/corpora/${corpusId}`);
  await expect(page.getByText('1 of 2 done')).toBeVisible();
  await click(page, 'Export');
  const download = page.waitForEvent('download');
  await click(page, 'Download');
  const file = await readFile(await (await download).path());
  await page.close();
  return file;
}

test('deals a corpus, merges two annotators’ work and settles their disagreement', async ({
  page,
  browser,
}) => {
  const team = `#/review/${await importCorpus(page, UNLABELLED)}?view=team`;
  await page.goto(team);
  await click(page, 'Deal out the corpus');
  await page.getByRole('textbox', { name: 'Annotators' }).fill('ken\nmei');
  await page.getByRole('checkbox', { name: /^Blind/ }).check();
  await expect(page.getByText('Each gets 2 documents, 1 of them shared')).toBeVisible();
  const download = page.waitForEvent('download');
  await click(page, 'Download the files');
  const hands = unzipSync(await readFile(await (await download).path()));

  const returned = [
    await workOn(browser, 'ken', hands['1-ken.yukari'], ['葵 – 金沢', '蓮 – 奈良']),
    await workOn(browser, 'mei', hands['2-mei.yukari'], ['葵 – 金沢']),
  ];
  for (const file of returned) {
    const dialog = await dropFiles(page, { 'returned.yukari': file });
    await dialog.getByRole('button', { name: /^Import \d/ }).click();
    await expect(dialog).toBeHidden();
  }
  await expect(page.getByText('1 of 3 done')).toBeVisible();

  // Of four pairs both relate one and ken one more: F1 is 2/3, and kappa (0.75 − 0.5) / (1 − 0.5).
  const agreement = page.getByRole('table', { name: 'Agreement' }).getByRole('cell');
  const expected = ['mei', '66.7', '0.50', '1', '1', '1', '0', '2'];
  await page.goto(team);
  await expect(agreement.filter({ hasText: /./ })).toHaveText(expected);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Settle 1 disagreement' }).click();
  expect(await answer(page, 'y')).toBe('蓮、奈良');
  await press(page, 'k');
  await expect(card(page).getByRole('term')).toHaveText(['Adjudicated', 'ken', 'mei']);
  await expect(card(page).getByRole('definition')).toHaveText([/^Related/, /^Related/, /^Unrelated/]);
  await page.getByRole('tab', { name: 'Team' }).click();
  await expect(page.getByText('1 disagreement settled, none left.')).toBeVisible();
  await expect(agreement.filter({ hasText: /./ })).toHaveText(expected);
});
