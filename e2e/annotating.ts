import { expect, type Page } from '@playwright/test';
import { jsonlRecord } from '../src/formats/jsonl.ts';
import { parseMarkup } from '../src/formats/markup.ts';
import { importCorpus } from './importing.ts';

/**
 * Opens the first of some texts in the notation of data/README.md. Their relations come in as suggestions,
 * likeliest first, so that no test depends on what the shipped model thinks.
 */
export async function openCorpus(page: Page, texts: string[]) {
  const records = parseMarkup(texts.join('\n')).map((doc, index) => {
    const relations = doc.judgements.map(({ from, to, word }, rank) => ({
      from,
      to,
      word,
      score: 0.9 - rank / 10,
    }));
    return JSON.stringify(jsonlRecord({ ...doc, title: `text ${index + 1}`, relations }));
  });
  const corpusId = await importCorpus(page, { 'texts.jsonl': records.join('\n') });
  await page.goto(`./#/annotate/${corpusId}`);
  await expect(page.getByRole('button', { name: /^Mark done/ })).toBeEnabled();
}

export const mark = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Text' }).getByRole('mark').getByText(name, { exact: true });

export const cell = (page: Page, pair: string) =>
  page.getByRole('table').getByRole('button', { name: `${pair}:` });

/** A cell's name may go on to give its relation word. */
export const expectState = (page: Page, pair: string, state: string) =>
  expect(cell(page, pair)).toHaveAccessibleName(new RegExp(`^${RegExp.escape(`${pair}: ${state}`)}(?:$|, )`));

export const chip = (page: Page, pair: string) => page.getByRole('listitem').filter({ hasText: pair });

export const saved = (page: Page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Drags the mouse over the first occurrence of some characters that are not yet a name. */
export async function dragOver(page: Page, characters: string) {
  const { left, right, top, bottom } = await page
    .getByRole('group', { name: 'Text' })
    .evaluate((view, wanted) => {
      const walker = document.createTreeWalker(view, NodeFilter.SHOW_TEXT);
      while (walker.nextNode() && !walker.currentNode.nodeValue!.includes(wanted));
      const start = walker.currentNode.nodeValue!.indexOf(wanted);
      const range = new Range();
      range.setStart(walker.currentNode, start);
      range.setEnd(walker.currentNode, start + wanted.length);
      return range.getBoundingClientRect().toJSON();
    }, characters);
  await page.mouse.move(left + 1, (top + bottom) / 2);
  await page.mouse.down();
  await page.mouse.move(right - 1, (top + bottom) / 2, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByRole('group', { name: 'Selection' })).toContainText(characters);
}
