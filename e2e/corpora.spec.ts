import { expect, test } from '@playwright/test';
import { jsonlRecord } from '../src/formats/jsonl.ts';
import { parseMarkup } from '../src/formats/markup.ts';
import { expectAccessible } from './axe.ts';
import { importCorpus } from './importing.ts';

const TEXTS = {
  移住: '{葵}は[金沢]に住む。 | 葵 金沢:住む',
  出張: '{蓮}は[奈良]を訪れた。金沢の話は出なかった。 | 蓮 奈良:訪れ',
  帰省: '{陽菜}は[仙台]に帰った。 | 陽菜 仙台:帰っ',
};
const JSONL = Object.entries(TEXTS)
  .map(([title, markup]) => {
    const [doc] = parseMarkup(markup);
    return JSON.stringify(jsonlRecord({ ...doc, title, relations: doc.judgements }));
  })
  .join('\n');

const documents = (page) => page.getByRole('list', { name: 'Documents' }).getByRole('link');
const corpus = (page, name) =>
  page.getByRole('navigation', { name: 'Your corpora' }).getByRole('link', { name });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('welcomes a newcomer, and marks the sample as model-labelled', async ({ page }) => {
  await page.goto('#/corpora');
  await press(page, 'Open the sample corpus');
  await expect(corpus(page, 'Sample')).toContainText(/\d+ of \d+ done/);
  await expect(page.getByRole('listitem').first()).toContainText('Model-labelled');
  await page.getByRole('combobox', { name: 'State' }).selectOption('Not started');
  await expect(page.getByRole('listitem').first()).toContainText('Not started');
  await expect(page.getByRole('listitem').first()).not.toContainText('Model-labelled');
  await expectAccessible(page);
  await documents(page).first().click();
  await expect(page).toHaveURL(/annotate\/\d+\/\d+/);
});

test('searches by text, name and relation word, and keeps the search over a reload', async ({ page }) => {
  await importCorpus(page, { 'trips.jsonl': JSONL });
  await page.getByRole('searchbox').fill('金沢');
  await expect(documents(page)).toHaveText([/^移住/, /^出張/]);
  await page.getByRole('radio', { name: 'Names' }).click();
  await expect(documents(page)).toHaveText([/^移住/]);
  await page.getByRole('radio', { name: 'Relation words' }).click();
  await press(page, 'Show all documents');
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await page.getByRole('searchbox').fill('訪れ');
  await expect(documents(page)).toHaveText([/^出張/]);
  await page.reload();
  await expect(documents(page)).toHaveText([/^出張/]);
});

test('renames, moves and deletes, and undoes each', async ({ page }) => {
  await importCorpus(page, { 'trips.jsonl': JSONL });
  await press(page, 'New corpus');
  await page.getByRole('textbox', { name: 'Name' }).fill('予備');
  await press(page, 'Create');
  await expect(page.getByText('This corpus has no documents yet')).toBeVisible();
  await corpus(page, 'trips').click();

  await page.getByRole('checkbox', { name: 'Select 移住' }).check();
  await press(page, 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('転居');
  await press(page, 'Save');
  await expect(documents(page)).toHaveText([/^転居/, /^出張/, /^帰省/]);

  await page.getByRole('checkbox', { name: 'Select 出張' }).click({ modifiers: ['Shift'] });
  await press(page, 'Move to');
  await page.getByRole('menuitem', { name: '予備' }).click();
  await expect(corpus(page, '予備')).toContainText('2 of 2 done');

  await page.getByRole('checkbox', { name: 'Select 帰省' }).check();
  await press(page, 'Delete');
  await expect(corpus(page, 'trips')).toContainText('No documents');

  await press(page, 'Corpus actions');
  await page.getByRole('menuitem', { name: 'Delete the corpus' }).click();
  await expect(documents(page)).toHaveText([/^転居/, /^出張/]);
  await expect(corpus(page, 'trips')).toBeHidden();

  await page
    .getByRole('listitem')
    .filter({ hasText: '“trips”' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await expect(corpus(page, 'trips')).toContainText('No documents');
  for (let step = 0; step < 3; step++) await page.keyboard.press('Control+z');
  await expect(documents(page)).toHaveText([/^移住/, /^出張/, /^帰省/]);
});

test('renders only the rows in view of a long corpus', async ({ page }) => {
  const lines = Array.from({ length: 1000 }, (_, index) => JSON.stringify({ text: `第${index + 1}話。` }));
  await importCorpus(page, { 'long.jsonl': lines.join('\n') });
  await expect(page.getByText('1,000 documents', { exact: true })).toBeVisible();
  expect(await documents(page).count()).toBeLessThan(40);
  await documents(page).first().hover();
  await page.mouse.wheel(0, 100_000);
  await expect(documents(page).last()).toContainText('第1000話');
});
