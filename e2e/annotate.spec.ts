import { expect, test } from '@playwright/test';
import { cell, expectState, chip, dragOver, mark, openCorpus, press, saved } from './annotating.ts';
import { expectAccessible } from './axe.ts';

const TRIP =
  '{葵}は[金沢]に住む。{蓮}は[奈良]へ行き、[金沢]で<青葉社>の{葵}と会った。 | 葵 金沢:住む | 葵 奈良';
const VISIT = '{湊}は[那覇]と😀与那国を訪れた。与那国では[那覇]の友人と会った。 | 湊 那覇:訪れ';
const LETTER = '与那国から{凪}に手紙が届いた。';

const button = (page, name) => page.getByRole('button', { name });
const title = (page) => page.getByRole('heading', { level: 1 });

test('the text, the grid and the keys lead to the same judgement', async ({ page }) => {
  await openCorpus(page, [TRIP]);
  await mark(page, '蓮').click();
  await mark(page, '奈良').click();
  await expectState(page, '蓮 – 奈良', 'Related');

  await cell(page, '蓮 – 金沢').click();
  await expectState(page, '蓮 – 金沢', 'Related');
  await cell(page, '蓮 – 金沢').click();
  await expectState(page, '蓮 – 金沢', 'Unrelated');

  await press(page, 'ArrowLeft', 'y');
  await expectState(page, '葵 – 金沢', 'Related');
  await press(page, 'u', 'k');
  await expectState(page, '葵 – 奈良', 'Unsure');
  await press(page, 'n', 'k');
  await expectState(page, '葵 – 奈良', 'Unrelated');
  await press(page, 'Delete');
  await expectState(page, '葵 – 奈良', 'Suggested');

  await expectAccessible(page);
  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Accept the suggestions');
});

test('one key finishes a document, one undoes that, and a reload loses nothing', async ({ page }) => {
  await openCorpus(page, [TRIP, VISIT]);
  await expect(chip(page, '葵 – 金沢')).toContainText('住む');
  await press(page, '2');
  await cell(page, '蓮 – 奈良').click();
  await press(page, 'Enter');
  await expect(title(page)).toHaveText('text 2');

  await press(page, 'Control+z');
  await expect(title(page)).toHaveText('text 1');
  await expectState(page, '葵 – 金沢', 'Suggested');
  await expectState(page, '蓮 – 金沢', 'Not judged');

  await press(page, 'Control+Shift+z', 'ArrowUp');
  await saved(page);
  await expect(page).toHaveURL(/pair=2-4$/);
  await page.reload();
  await expect(cell(page, '蓮 – 金沢')).toHaveAttribute('aria-current');
  await expectState(page, '葵 – 金沢', 'Related');
  await expectState(page, '葵 – 奈良', 'Unrelated');
  await expectState(page, '蓮 – 奈良', 'Related');
  await expectState(page, '蓮 – 金沢', 'Unrelated');
  await expect(page.getByRole('link', { name: /1 of 2 · 1 done/ })).toBeVisible();
});

test('keys work with the IME on, and composing a note judges nothing', async ({ page, context }) => {
  await openCorpus(page, [TRIP, VISIT]);
  const ime = await context.newCDPSession(page);
  const imeKey = (code, key = 'Process') =>
    ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, windowsVirtualKeyCode: 229 });

  await imeKey('KeyY');
  await expectState(page, '葵 – 金沢', 'Related');
  await imeKey('KeyK');
  await imeKey('KeyC');
  await expect(page.getByRole('textbox')).toBeFocused();
  await imeKey('KeyN');
  await ime.send('Input.imeSetComposition', { text: 'ねんのため', selectionStart: 5, selectionEnd: 5 });
  await imeKey('Escape', 'Escape');
  await imeKey('Enter', 'Enter');
  await ime.send('Input.insertText', { text: '念のため' });
  await expect(page.getByRole('textbox')).toHaveValue('念のため');

  await press(page, 'Enter');
  await expect(button(page, 'Note 念のため')).toBeVisible();
  await expectState(page, '葵 – 金沢', 'Related');
  await expect(title(page)).toHaveText('text 1');
});

test('a relation takes a word and a type, and a corpus its guidelines and other pairs', async ({ page }) => {
  await openCorpus(page, [TRIP]);
  await press(page, 'g');
  await button(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Guidelines' }).fill('滞在も関係に含める。');
  await page.getByRole('textbox', { name: 'Relation types' }).fill('居住\n訪問');
  await page.getByRole('checkbox', { name: 'Person – Organization' }).check();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('combobox', { name: 'Types of pair' })).toBeVisible();

  await cell(page, '蓮 – 奈良').click();
  await dragOver(page, '行き');
  await press(page, 'w', 't', '2');
  await expect(chip(page, '蓮 – 奈良')).toContainText('行き');
  await expect(button(page, 'Type 訪問')).toBeVisible();

  await mark(page, '青葉社').click();
  await mark(page, '葵').last().click();
  await expectState(page, '葵 – 青葉社', 'Related');
  await press(page, 'g');
  await expect(page.getByRole('dialog')).toContainText('滞在も関係に含める。');
});

test('a corrected name is offered elsewhere, and its pairs in a done document stay open', async ({
  page,
}) => {
  await openCorpus(page, [VISIT, LETTER]);
  await press(page, 'Enter', 'Shift+K');
  await expect(title(page)).toHaveText('text 1');
  await dragOver(page, '与那国');
  await button(page, 'Place').click();
  await expectState(page, '湊 – 与那国', 'Not judged');
  await expect(page.getByText('Changed since done')).toBeVisible();

  await button(page, 'Add to dictionary').click();
  await button(page, 'Apply to all 2 in 2 documents').click();
  await expect(mark(page, '与那国')).toHaveCount(2);
  await press(page, 'Shift+J');
  await expect(cell(page, '凪 – 与那国')).toBeVisible();

  await press(page, 'Control+z');
  await expect(title(page)).toHaveText('text 1');
  await expect(mark(page, '与那国')).toHaveCount(1);
  await press(page, 'Shift+J');
  await expect(button(page, 'Apply to 1 more here')).toBeVisible();
});

test('names, entities and sentences are corrected without a mouse, and judgements survive', async ({
  page,
}) => {
  await openCorpus(page, [TRIP]);
  await press(page, 'y', 'k', 'm', 'ArrowRight', 'Shift+ArrowRight', 'l');
  await expect(mark(page, '金沢に')).toBeVisible();
  await expectState(page, '葵 – 金沢に', 'Related');

  await press(page, 'f');
  await page.keyboard.insertText('金沢に');
  await press(page, 'Enter', 'e');
  await button(page, 'Split off').press('Enter');
  await expectState(page, '葵 – 金沢', 'Not judged');
  await press(page, 'e');
  await button(page, 'Merge').press('Enter');
  await expect(cell(page, '葵 – 金沢')).toHaveCount(0);
  await press(page, 'Delete');
  await expectState(page, '葵 – 金沢', 'Related');

  await mark(page, '蓮').click();
  await mark(page, '金沢').last().click();
  await press(page, 'i');
  await expect(page.getByText('Same sentence')).toBeVisible();
  await press(page, 'm', 'm', 's');
  await expect(page.getByText('Same sentence')).toBeHidden();
  await press(page, 's');
  await expect(page.getByText('Same sentence')).toBeVisible();
});

test('blind hides the model, and finishing then accepts nothing', async ({ page }) => {
  await openCorpus(page, [TRIP]);
  await button(page, 'Blind').click();
  await expectState(page, '葵 – 金沢', 'Not judged');
  await press(page, 'Enter');
  await expectState(page, '葵 – 金沢', 'Unrelated');
  await expect(page.getByRole('link', { name: /All done/ })).toBeVisible();
});

test('a guest who gives a name keeps their work, and the next annotator starts afresh', async ({ page }) => {
  await openCorpus(page, [TRIP]);
  await cell(page, '蓮 – 奈良').click();
  for (const [name, state] of [
    ['芽衣', 'Related'],
    ['空', 'Suggested'],
  ]) {
    await button(page, /^Annotator/).click();
    await page.getByRole('textbox', { name: 'Your name' }).fill(name);
    await press(page, 'Enter');
    await expect(button(page, `Annotator: ${name}`)).toBeVisible();
    await expectState(page, '蓮 – 奈良', state);
  }
  await expect(page.getByText('Labelled related by 芽衣')).toBeVisible();
});

test('a far end has a marker, and an arc leads to its pair', async ({ page }) => {
  await openCorpus(page, [
    `{葵}は[富山]で育った。${'長い年月が過ぎた。'.repeat(900)}いまは[金沢]に住む。 | 葵 金沢 富山`,
  ]);
  await button(page, 'Scroll down to 金沢').first().click();
  await expect(mark(page, '金沢')).toBeInViewport();
  await button(page, 'Scroll up to 葵').click();
  await page.locator('svg g[data-state]:not([data-current]) circle').last().click({ force: true });
  await expect(cell(page, '葵 – 富山')).toHaveAttribute('aria-current');
});

test('two tabs keep each other’s work, and a failed write has a way out', async ({ page, context }) => {
  await openCorpus(page, [TRIP]);
  await page.evaluate(() => {
    const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    IDBObjectStore.prototype.put = () => {
      Object.defineProperty(IDBObjectStore.prototype, 'put', put);
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await press(page, 'y');
  await expect(page.getByRole('alert')).toContainText('could not be saved');
  await expectState(page, '葵 – 金沢', 'Related');

  const download = page.waitForEvent('download');
  await button(page, 'Download a backup').click();
  expect((await download).suggestedFilename()).toMatch(/rescued.*\.yukari$/);

  const other = await context.newPage();
  await other.goto(page.url());
  await cell(other, '蓮 – 奈良').click();
  await expectState(page, '蓮 – 奈良', 'Related');
  await expectState(other, '葵 – 金沢', 'Suggested');

  await button(page, 'Try again').click();
  await saved(page);
  await expectState(other, '葵 – 金沢', 'Related');
  await expectState(other, '蓮 – 奈良', 'Related');
});

test('the keys reach the document after the header has been used', async ({ page }) => {
  await openCorpus(page, [TRIP, VISIT, LETTER]);
  const screens = page.getByRole('navigation', { name: 'Screens' });
  await screens.getByRole('link', { name: 'Corpora' }).click();
  await expect(title(page)).toHaveText('Corpora');
  await screens.getByRole('link', { name: 'Annotate' }).press('Enter');
  await expect(button(page, /^Mark done/)).toBeEnabled();
  await press(page, 'Enter');
  await expect(title(page)).toHaveText('text 2');

  await button(page, 'Undo').click();
  await expect(title(page)).toHaveText('text 1');
  await expect(button(page, /^Mark done/)).toBeEnabled();
  await press(page, 'y', 'y');
  await button(page, 'Undo').click();
  await press(page, 'Enter');
  await expect(title(page)).toHaveText('text 2');
});

test('a large grid keeps its headings in view at its far corner', async ({ page }) => {
  const sentences = Array.from({ length: 40 }, (_, index) => `{客${index}}は[町${index}]へ行った。`);
  await openCorpus(page, [`${sentences.join('')} | 客39 町39`]);
  await page.getByRole('table').hover();
  await page.mouse.wheel(5000, 5000);
  await expect(cell(page, '客39 – 町39')).toBeInViewport();
  await expect(page.getByRole('columnheader', { name: '客39' })).toBeInViewport();
  await expect(page.getByRole('rowheader', { name: '町39' })).toBeInViewport();
});
