import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { loadDocuments } from '../src/cli/input.ts';
import { writeJsonlLine } from '../src/formats/jsonl.ts';
import type { ImportedDocument } from '../src/formats/settle.ts';
import { inFreshBrowser } from './browser.ts';
import type { Benchmark } from './main.ts';

const SIZES = [1_500, 15_000];
const STEPS = ['importMs', 'openMs', 'firstSearchMs', 'searchMs', 'backupMs'] as const;
type Timings = Record<(typeof STEPS)[number], number>;

/** `growth` is the time for ten times the documents, over ten times the time: 1 is linear. */
const measure: Benchmark = async (data) => {
  const articles = await loadDocuments([join(data, 'corpora/news-train.jsonl.gz')]);
  const folder = await mkdtemp(join(tmpdir(), 'yukari-'));
  const sizes = [];
  try {
    for (const documents of SIZES) {
      const path = join(folder, `${documents}.jsonl`);
      await writeFile(path, copiesOf(articles, documents));
      const timings = await inFreshBrowser((page) => timeSteps(page, path, documents));
      sizes.push({ documents, megabytes: Math.round((await stat(path)).size / 2 ** 20), ...timings });
    }
  } finally {
    await rm(folder, { recursive: true });
  }
  const [small, large] = sizes;
  const growthOf = (step: keyof Timings) => Number((large[step] / small[step] / 10).toFixed(2));
  return {
    growth: Math.max(...STEPS.map(growthOf)),
    growthByStep: Object.fromEntries(STEPS.map((step) => [step.replace('Ms', ''), growthOf(step)])),
    sizes,
  };
};

export default measure;

/** A number makes each copy a text of its own, and gives a search one document to find. */
function copiesOf(articles: ImportedDocument[], count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const doc = articles[index % articles.length];
    return writeJsonlLine({
      ...doc,
      title: `copy ${index}`,
      given: undefined,
      text: `${doc.text}\n第${index}号記事`,
    });
  });
}

/** Each step runs from the user's action until its result is on screen or on disk. */
async function timeSteps(page: Page, path: string, count: number): Promise<Timings> {
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const listed = (index: number) =>
    page.waitForFunction(
      (title) => document.querySelector('main [aria-posinset="1"]')?.textContent?.includes(title),
      `copy ${index}`,
    );
  async function search(index: number) {
    await page.getByRole('searchbox').fill(`第${index}号記事`);
    await listed(index);
  }

  await page.goto('./#/corpora');
  await button('Storage and backup').waitFor();
  const importMs = await time(async () => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Import files').click()]);
    await chooser.setFiles(path);
    await button(/^Import \d/).click();
    await listed(0);
  });
  const openMs = await time(async () => {
    await page.reload();
    await listed(0);
  });
  const firstSearchMs = await time(() => search(count - 1));
  const searchMs = await time(() => search(count - 2));
  await button('Export').click();
  const backupMs = await time(async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), button('Download').click()]);
    await download.path();
  });
  return { importMs, openMs, firstSearchMs, searchMs, backupMs };
}

async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}
