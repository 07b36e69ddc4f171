import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { writeJsonlLine } from '../src/formats/jsonl.ts';
import { parseMarkup } from '../src/formats/markup.ts';
import { readFiles } from '../src/formats/read.ts';

/** Drops files on the page, as from a file manager, and returns the dialog that opens. */
export async function dropFiles(page: Page, files: Record<string, string | Uint8Array>) {
  const encoded = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString('base64'),
  ]);
  await expect(page.getByRole('main')).toBeVisible();
  const dialog = page.getByRole('dialog');
  // The drop zone loads a moment after the page.
  await expect(async () => {
    await page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, content] of entries) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))], name),
        );
      }
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, encoded);
    await expect(dialog).toBeVisible({ timeout: 2000 });
  }).toPass();
  return dialog;
}

/** Imports files into a new corpus through the English interface, and returns the corpus's id. */
export async function importCorpus(page: Page, files: Record<string, string | Uint8Array>) {
  await page.goto('./#/corpora');
  const dialog = await dropFiles(page, files);
  await dialog.getByRole('button', { name: /^Import \d/ }).click();
  await dialog.waitFor({ state: 'hidden' });
  await page.waitForURL(/#\/corpora\/\d+/);
  return Number(/corpora\/(\d+)/.exec(page.url())?.[1]);
}

/** JSONL for texts in the notation of data/README.md. With `labelled: false` it has the names alone. */
export function jsonlOf(markup: string, { labelled = true } = {}) {
  const documents = parseMarkup(markup).map((doc) =>
    labelled ? doc : { ...doc, judgements: [], completions: [] },
  );
  return documents.map(writeJsonlLine).join('');
}

/** Clicks a control and returns the file that it downloads. */
export async function download(page: Page, control: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFile(await file.path());
}

export async function backupIn(bytes: Uint8Array) {
  const { backups, problems } = await readFiles([{ path: 'backup', bytes }]);
  expect(problems).toEqual([]);
  return backups;
}
