import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { importCorpus } from '../e2e/importing.ts';
import { loadAsset } from '../src/cli/assets.ts';
import { loadDocuments } from '../src/cli/input.ts';
import { writeJsonlLine } from '../src/formats/jsonl.ts';
import { loadAnalyzer } from '../src/language/analyzer.ts';
import { inFreshBrowser } from './browser.ts';
import { atPaperScale } from './long-documents.ts';
import type { Benchmark } from './main.ts';

const JUDGEMENTS = 3;
/** Four learned models of ten folds each. */
const TRAININGS = 40;

const measure: Benchmark = async (data) => {
  const path = join(data, 'corpora/news-train.jsonl.gz');
  const news = await readFile(path);
  const long = atPaperScale(await loadDocuments([path]), await loadAnalyzer(loadAsset));
  const paperScale = long.map(({ doc }) => writeJsonlLine(doc)).join('');
  return {
    newsTrain: await inFreshBrowser((page) => timeExperiment(page, { 'news.jsonl.gz': news })),
    paperScale: await inFreshBrowser((page) => timeExperiment(page, { 'long.jsonl': paperScale })),
  };
};
export default measure;

/** The worst of several judgements, each on another pair, and of a cancel after each. */
export async function timeLiveCurve(page: Page, corpus: Uint8Array) {
  const corpusId = await importCorpus(page, { 'news.jsonl.gz': corpus });
  await page.goto(`./#/annotate/${corpusId}`);
  const figure = page.getByRole('figure', { name: /Live/ });
  await figure.getByText('Cross-validated on').waitFor();

  const worst = { firstCurveMs: 0, firstRetrainedFoldMs: 0, cancelMs: 0 };
  for (let judgement = 0; judgement < JUDGEMENTS; judgement++) {
    await page.keyboard.press('j');
    const refresh = figure.evaluate(watchRefresh, TRAININGS);
    await page.waitForTimeout(200);
    // Doubt takes the pair out of the counts, whatever the corpus says of it.
    await page.keyboard.press('u');
    const [curve, fold] = await refresh;
    worst.firstCurveMs = Math.max(worst.firstCurveMs, Math.round(curve));
    worst.firstRetrainedFoldMs = Math.max(worst.firstRetrainedFoldMs, Math.round(fold));
    worst.cancelMs = Math.max(worst.cancelMs, await timeCancel(page));
    await figure.getByRole('button', { name: 'Resume' }).dispatchEvent('click');
    await figure.getByText('Cross-validated on').waitFor();
  }
  return worst;
}

/** In the page: from the next key until the curves change, and until they hold a fold trained since. */
async function watchRefresh(figure: Element, trainings: number): Promise<[number, number]> {
  const { timeStamp } = await new Promise<Event>((resolve) => addEventListener('keydown', resolve, true));
  const before = figure.querySelector('[role="img"]')?.innerHTML;
  while (figure.querySelector('[role="img"]')?.innerHTML === before) await new Promise(requestAnimationFrame);
  const curve = performance.now() - timeStamp;
  while ((figure.querySelector<HTMLProgressElement>('[aria-label="Training"]')?.value ?? 0) * trainings < 1) {
    await new Promise(requestAnimationFrame);
  }
  return [curve, performance.now() - timeStamp];
}

/** From the click until the last trainer's worker is gone. */
async function timeCancel(page: Page): Promise<number> {
  const trainers = page.workers().filter((worker) => worker.url().includes('trainer'));
  if (trainers.length === 0) throw new Error('Nothing is training.');
  const ended = Promise.all(
    trainers.map((worker) => new Promise((resolve) => worker.once('close', resolve))),
  );
  const endedAt = ended.then(() => Date.now());
  const clickedAt = await page.getByRole('button', { name: 'Cancel' }).evaluate((button: HTMLElement) => {
    button.click();
    return Date.now();
  });
  return (await endedAt) - clickedAt;
}

/** From the click on a cold page until Table 2 is final: analysis, every model, ten folds, 1,000 rounds. */
async function timeExperiment(page: Page, files: Record<string, string | Uint8Array>) {
  const corpusId = await importCorpus(page, files);
  await page.goto(`./#/experiments/${corpusId}`);
  await page.reload();
  await page.getByRole('button', { name: 'Run the experiment' }).click();
  const start = performance.now();
  await page.getByRole('table', { name: /Table 1/ }).waitFor({ timeout: 0 });
  const seconds = Math.round((performance.now() - start) / 100) / 10;
  const total = await page
    .getByRole('table', { name: /Table 1/ })
    .getByRole('cell')
    .last()
    .innerText();
  return { pairs: Number(/\/(\d+)/.exec(total)?.[1]), seconds, ...(await usageOf(page)) };
}

/** The processor time and the largest resident size of the process that holds the page and all its workers. */
async function usageOf(page: Page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  const [{ id, cpuTime }] = processInfo
    .filter(({ type }) => type === 'renderer')
    .sort((a, b) => b.cpuTime - a.cpuTime);
  const status = await readFile(`/proc/${id}/status`, 'utf8');
  return {
    cpuSeconds: cpuTime,
    peakMegabytes: Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024),
  };
}
