import { expect, test } from '@playwright/test';
import { download } from './importing.ts';

const NEWS = '森田浩二知事は5日、台湾を訪問した。翌日には沖縄へ向かう。札幌では大雪が降った。';

const relations = (page) => page.getByRole('region', { name: 'Relations' });
const why = (page) => page.getByRole('region', { name: 'Why' });
const open = (page, text) => page.goto(`#/analyze?text=${encodeURIComponent(text)}`);

test('opens on an explained example before the dictionary has arrived', async ({ page, context }) => {
  await context.route('**/dictionary/*.bin*', () => {});
  await page.goto('');
  await expect(page.getByRole('img', { name: /sorted order: ケン, 大阪, ナオミ, 明日/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /CS tree under アメリカ\. wa: ケン/ })).toBeVisible();
  await expect(page.getByRole('progressbar', { name: /dictionary/ })).toBeVisible();
});

test('explains a pair of pasted text, and keeps the text out of the address', async ({ page }) => {
  await page.goto('');
  await page.getByRole('textbox', { name: 'Japanese text' }).fill(NEWS);
  await expect(page.locator('mark[data-type="PERSON"]').first()).toHaveText('森田浩二');
  await relations(page)
    .getByRole('button', { name: /森田浩二 台湾/ })
    .click();
  await expect(why(page).getByRole('img', { name: /森田浩二知事は → 訪問した。/ })).toBeVisible();
  await expect(why(page).getByText('CT true')).toBeVisible();
  expect(decodeURIComponent(page.url())).not.toContain('森田');

  await page.reload();
  await expect(why(page).getByRole('img', { name: /CS tree under 台湾/ })).toBeVisible();
  await page.goBack();
  await expect(why(page).getByRole('img', { name: /CS tree under 沖縄/ })).toBeVisible();
});

test('ties the figures and the text to each other', async ({ page }) => {
  await page.goto('');
  const box = why(page)
    .getByRole('img', { name: /Centering stack/ })
    .locator('g:has(> title)', { hasText: '大阪' });
  await box.hover();
  const lit = () => page.evaluate(() => [...(CSS.highlights.get('spotlight') ?? [])].map(String));
  await expect.poll(lit).toContain('大阪');

  await page.locator('mark', { hasText: 'ナオミ' }).first().hover();
  await expect(box).not.toHaveAttribute('data-lit');
  await page.locator('mark', { hasText: '大阪' }).first().hover();
  await expect(box).toHaveAttribute('data-lit');
});

test('shows emoji, rare kanji, markup and other languages as the text that they are', async ({ page }) => {
  const text = '😀😀𠮷田さんは<img src=x onerror=alert(1)>と書いて東京へ行く。\nHello, мир!';
  await open(page, text);
  const names = page.getByRole('region', { name: 'Names' });
  await expect(names.locator('mark[data-type="LOCATION"]')).toContainText(['東京']);
  expect((await names.locator('[data-start]').allTextContents()).join('')).toBe(text);
});

test('says what to do with an empty text', async ({ page }) => {
  await open(page, ' ');
  await expect(page.getByText('Paste some Japanese above')).toBeVisible();
});

test('reports a dictionary that arrives damaged, keeps the text, and recovers', async ({ page, context }) => {
  await context.route('**/dictionary/*.bin*', (route) => route.fulfill({ body: '<!doctype html>' }));
  await open(page, NEWS);
  await expect(page.getByRole('alert').first()).toContainText('arrived damaged');
  await expect(page.getByRole('textbox', { name: 'Japanese text' })).toHaveValue(NEWS);

  await context.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).first().click();
  await expect(relations(page).getByRole('button', { name: /森田浩二 台湾/ })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('tours the two examples of the paper', async ({ page }) => {
  await page.goto('');
  await page.getByRole('button', { name: 'Take the tour' }).click();
  const steps = [
    ['東京', 'CT true', 'Model: related'],
    ['ニューヨーク', 'CT false', 'Model: not related'],
    ['アメリカ', 'CT true', 'Model: related'],
    ['アメリカ', 'CT false', 'Model: not related'],
  ];
  for (const [index, [place, ...verdicts]] of steps.entries()) {
    if (index > 0) await page.getByRole('button', { name: 'Next' }).click();
    await expect(why(page).getByRole('img', { name: `CS tree under ${place}` })).toBeVisible();
    for (const verdict of verdicts) await expect(why(page).getByText(verdict)).toBeVisible();
  }
});

test('keeps an analysed text in a corpus', async ({ page }) => {
  await open(page, NEWS);
  await page.getByRole('button', { name: 'Add to a corpus' }).click();
  await page.getByRole('button', { name: 'Import 1 document' }).click();
  await expect(page.getByRole('list', { name: 'Documents' })).toContainText(NEWS);

  await page.getByRole('button', { name: 'Open the sample corpus' }).click();
  await expect(page.getByText('117 documents')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Open the sample corpus' })).toBeHidden();
});

test('saves the relations that it found as a table', async ({ page }) => {
  await open(page, 'ケンは東京で、トムはニューヨークで生まれた。');
  await page.getByRole('button', { name: 'Export: Relations' }).click();
  const csv = await download(page, page.getByRole('menuitem', { name: 'CSV' }));
  const rows = csv.toString().trim().split(/\r?\n/);
  expect(rows.map((row) => row.split(',').slice(0, 3))).toEqual([
    ['Name', 'Tied to', 'Relation word'],
    ['ケン', '東京', '生まれる'],
    ['トム', 'ニューヨーク', '生まれる'],
  ]);
});
