import { expect, test } from '@playwright/test';
import { importCorpus, jsonlOf } from './importing.ts';

const CORPUS = `{葵}は{蓮}が来たと聞いた。[京都]へ行った。 | 葵 京都:行っ
{葵}は[京都]に住む。[富山]は雨だ。 | 葵 京都:住む`;

const stack = (page, name = 'The paper’s rules') => page.getByRole('figure', { name }).getByRole('img');

test('steps through a text, says why, and follows a correction', async ({ page }) => {
  const corpus = await importCorpus(page, { 'a.jsonl': jsonlOf(CORPUS) });
  await page.goto(`#/centering/${corpus}`);
  await expect(page.getByText('Pushed onto wa: it ends in は')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(stack(page)).toHaveAccessibleName(/order: 葵, 蓮$/);
  await expect(page.getByRole('row', { name: /φ\? 葵 Continue/ })).toBeVisible();

  await page.getByRole('combobox', { name: 'Marker' }).selectOption('wa');
  await expect(stack(page)).toHaveAccessibleName(/order: 蓮, 葵$/);
  await expect(page).toHaveURL(/phrase=1/);
  await page.reload();
  await expect(page.getByText('a person set its marker')).toBeVisible();
});

test('compares a variant on the pairs and on a marked zero pronoun', async ({ page }) => {
  const corpus = await importCorpus(page, { 'a.jsonl': jsonlOf(CORPUS) });
  await page.goto(`#/centering/${corpus}?phrase=5`);
  await page.getByRole('combobox', { name: 'Unsaid subject' }).selectOption({ label: '葵は' });
  await expect(page.getByText('marked as 葵: on top')).toBeVisible();

  await page.getByRole('tab', { name: 'Rule variants' }).click();
  await page.getByRole('button', { name: 'Swap wa and ga' }).click();
  await expect(page.getByText('CT changes for 2 of 4 pairs')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Your variant 0.0 (0/1)' })).toBeVisible();
  await page.getByRole('link', { name: /行った/ }).click();
  await expect(stack(page, 'Your variant')).toHaveAccessibleName(/order: 蓮, 葵/);
});

test('queries the pairs into a concordance', async ({ page }) => {
  const corpus = await importCorpus(page, { 'a.jsonl': jsonlOf(CORPUS) });
  await page.goto(`#/centering/${corpus}?view=concordance`);
  await expect(page.getByRole('row', { name: 'wa 66.7 (2/3)' })).toBeVisible();
  await page.getByRole('combobox', { name: 'Label' }).selectOption('CT is wrong');
  await expect(page.getByRole('heading', { name: '1 pair' })).toBeVisible();
  await page.getByRole('button', { name: /富山/ }).click();
  await expect(page.getByRole('dialog').getByText('CT true')).toBeVisible();
});

test('the network tells judged from predicted, and a tie opens its evidence', async ({ page }) => {
  const corpus = await importCorpus(page, {
    'a.jsonl': jsonlOf(CORPUS),
    'b.txt': '田中美咲さんは大阪を訪れた。',
  });
  await page.goto(`#/network/${corpus}`);
  await expect(page.getByRole('row', { name: /葵 京都.*2$/ })).toBeVisible();
  await page.getByRole('radio', { name: 'Predicted' }).click();
  await expect(page.getByRole('heading', { name: '1 tie' })).toBeVisible();
  await page.getByRole('button', { name: 'Evidence: 田中美咲 大阪' }).click();
  await page.getByRole('link', { name: 'Open in Annotate' }).click();
  await expect(page).toHaveURL(/annotate\/\d+\/\d+\?pair=0-1/);
});
