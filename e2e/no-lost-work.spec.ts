import { chromium, expect, test } from '@playwright/test';
import { chromiumOptions } from '../scripts/chromium.ts';
import { cell, expectState, openCorpus, saved } from './annotating.ts';
import { backupIn, download, dropFiles, importCorpus, jsonlOf } from './importing.ts';

const TRIP = '{葵}は[金沢]に住む。{蓮}は[奈良]へ行った。';

const button = (scope, name) => scope.getByRole('button', { name });
const expectRelated = (page, pair) => expectState(page, pair, 'Related');
const manyTexts = (count) =>
  Array.from({ length: count }, (_, index) =>
    JSON.stringify({ text: `${index}番目の記事。`.repeat(30) }),
  ).join('\n');

/** A browser with its profile on disk, and a way to end it as a power cut would. */
async function launch(baseURL) {
  const options = { ...chromiumOptions(), baseURL, locale: 'en-GB', viewport: { width: 1440, height: 900 } };
  const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), options);
  const { processInfo } = await (
    await context.browser().newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  async function kill() {
    const closed = context.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await closed;
  }
  return { page: context.pages()[0], kill, close: () => context.close() };
}

test('a killed browser keeps every saved edit, and nothing of a half-done import', async ({ baseURL }) => {
  const first = await launch(baseURL);
  await openCorpus(first.page, [TRIP]);
  await cell(first.page, '葵 – 金沢').click();
  await saved(first.page);
  await first.kill();

  const second = await launch(baseURL);
  await second.page.goto('./#/corpora');
  const dialog = await dropFiles(second.page, { 'many.jsonl': manyTexts(4000) });
  await button(dialog, /^Import \d/).click();
  await second.page.waitForFunction(
    () => document.querySelector('progress[aria-label=Importing]')?.value > 0,
  );
  await second.kill();

  const third = await launch(baseURL);
  await third.page.goto('./#/corpora');
  await button(third.page, 'Storage and backup').click();
  expect(await backupIn(await download(third.page, button(third.page, 'Back up everything')))).toMatchObject([
    { documents: [{ judgements: [{ from: 0, to: 1, verdict: 'related' }] }] },
  ]);
  await third.close();
});

test('a full quota refuses an import whole, and says what to do', async ({ page, baseURL }) => {
  const session = await page.context().newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await page.goto('./#/corpora');
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 });
  const dialog = await dropFiles(page, { 'many.jsonl': manyTexts(1000) });
  await button(dialog, /^Import \d/).click();
  await expect(dialog.getByRole('alert')).toContainText('storage is full');

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await button(dialog, 'Try again').click();
  await expect(page.getByText('Imported 1,000 documents')).toBeVisible();
});

test('an edit that cannot be saved is shown as such, can be downloaded, and is saved later', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const transaction = Reflect.get(IDBDatabase.prototype, 'transaction');
    IDBDatabase.prototype.transaction = function (...args) {
      if (window.isLost) throw new DOMException('Connection to the database was lost.', 'UnknownError');
      return transaction.apply(this, args);
    };
  });
  await openCorpus(page, [TRIP]);
  await page.evaluate(() => (window.isLost = true));
  await cell(page, '葵 – 金沢').click();
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
  const [{ documents }] = await backupIn(await download(page, button(page, 'Download a backup')));
  expect(documents[0].judgements).toMatchObject([{ verdict: 'related' }]);

  await page.evaluate(() => (window.isLost = false));
  await button(page.getByRole('banner'), 'Try again').click();
  await saved(page);
  await page.reload();
  await expectRelated(page, '葵 – 金沢');
});

test('a closed connection and a crashed worker come back by themselves', async ({ page }) => {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    window.openings = [];
    indexedDB.open = (...args) => window.openings[window.openings.push(open(...args)) - 1];
  });
  await openCorpus(page, [TRIP]);
  await page.evaluate(() => window.openings.forEach(({ result }) => result.close()));
  await cell(page, '葵 – 金沢').click();
  await saved(page);

  for (const worker of page.workers())
    await Promise.all([worker.waitForEvent('close'), worker.evaluate(() => close())]);
  await button(page, 'Storage and backup').click();
  const [{ documents }] = await backupIn(await download(page, button(page, 'Back up everything')));
  expect(documents[0].judgements).toHaveLength(1);
  await page.goto('./#/analyze?text=ケンは大阪を訪れた。');
  await expect(page.locator('mark[data-type=LOCATION]').first()).toHaveText('大阪');
});

test('two tabs that edit one document keep each other’s work', async ({ page, context }) => {
  await openCorpus(page, [TRIP]);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(button(other, /^Mark done/)).toBeEnabled();
  await Promise.all([cell(page, '葵 – 金沢').click(), cell(other, '蓮 – 奈良').click()]);
  for (const tab of [page, other]) {
    await saved(tab);
    await expectRelated(tab, '葵 – 金沢');
    await expectRelated(tab, '蓮 – 奈良');
  }
});

test('without storage the app says why, and Analyze still works', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access to the database is denied.', 'SecurityError');
    };
  });
  await page.goto('./#/corpora');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('storage cannot be used');
  await expect(button(page, /storage cannot be used/)).toBeVisible();
  await page.goto('./#/analyze?text=ケンは大阪を訪れた。');
  await expect(page.locator('mark[data-type=LOCATION]').first()).toHaveText('大阪');
});

test('a backup file is kept up to date', async ({ page }) => {
  await page.addInitScript(() => {
    window.showSaveFilePicker = async ({ suggestedName }) =>
      (await navigator.storage.getDirectory()).getFileHandle(suggestedName, { create: true });
  });
  await page.clock.install();
  await importCorpus(page, { 'a.jsonl': jsonlOf(TRIP) });
  await button(page, 'Storage and backup').click();
  await button(page, 'Choose a file').click();
  await expect(page.getByText('backup.yukari is kept up to date')).toBeVisible();
  await button(page, 'Close').click();

  await button(await dropFiles(page, { 'b.txt': '湊は那覇を訪れた。' }), /^Import 1/).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Storage and backup').click();
  await page.clock.fastForward(10_000);
  await expect(page.getByText('nothing new to back up')).toBeVisible();
  const bytes = await page.evaluate(async () => {
    const file = await (await window.showSaveFilePicker({ suggestedName: 'backup.yukari' })).getFile();
    return [...new Uint8Array(await file.arrayBuffer())];
  });
  expect((await backupIn(Uint8Array.from(bytes)))[0].documents).toHaveLength(2);
});
