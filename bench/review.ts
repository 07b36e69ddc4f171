import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { quantile } from 'd3';
import { importCorpus } from '../e2e/importing.ts';
import { loadDocuments } from '../src/cli/input.ts';
import { addToAgreement, noAgreement } from '../src/corpus/agreement.ts';
import type { CorpusDocument } from '../src/corpus/document.ts';
import { PERSON_LOCATION } from '../src/corpus/entity-types.ts';
import { mergeDocuments } from '../src/corpus/merge.ts';
import { writeJsonlLine } from '../src/formats/jsonl.ts';
import { inFreshBrowser } from './browser.ts';
import type { Benchmark } from './main.ts';

const SIZES = [1500, 15_000];
const ANSWERS = 60;
/** Faster than anyone reads a pair. */
const READING_MS = 250;

const measure: Benchmark = async (data) => {
  const articles = await loadDocuments([join(data, 'corpora/news-train.jsonl.gz')]);
  const results: Record<number, unknown> = {};
  for (const size of SIZES) {
    // A number makes each copy a text of its own.
    const corpus = Array.from({ length: size }, (_, index) => {
      const doc = articles[index % articles.length];
      return { ...doc, text: `${doc.text}\n${index}` };
    });
    results[size] = { ...(await inFreshBrowser((page) => timeScreens(page, corpus))), ...timeTeam(corpus) };
  }
  return results;
};
export default measure;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function timeScreens(page: Page, corpus: CorpusDocument[]) {
  const lines = corpus.map((doc) => writeJsonlLine({ ...doc, judgements: [], completions: [] }));
  const corpusId = await importCorpus(page, { 'news.jsonl': lines.join('') });
  const count = page.getByRole('status').filter({ hasText: /^[\d,]+ documents?$/ });
  const listMs = await timed(() => page.reload().then(() => count.waitFor()));
  await page.getByRole('progressbar').waitFor({ state: 'hidden' });

  async function search(words: string) {
    const before = await count.innerText();
    await page.getByRole('searchbox').fill(words);
    await count.filter({ hasNotText: before }).waitFor();
  }
  const firstSearchMs = await timed(() => search('東京'));
  const nextSearchMs = await timed(() => search('大統領'));

  const ready = page.getByRole('button', { name: 'Related', exact: true, disabled: false });
  const firstPairMs = await timed(() => page.goto(`./#/review/${corpusId}`).then(() => ready.waitFor()));
  const latencies: number[] = [];
  for (let index = 0; index < ANSWERS; index++) {
    await page.waitForTimeout(READING_MS);
    latencies.push(await timeAnswer(page, index % 3 === 0 ? 'y' : 'n'));
  }
  const nextPairP95Ms = Math.round(quantile(latencies, 0.95) ?? NaN);
  return { listMs, firstSearchMs, nextSearchMs, firstPairMs, nextPairP95Ms };
}

/** From the key press to the first frame after the next pair can be answered. */
async function timeAnswer(page: Page, key: string): Promise<number> {
  const watch = await page.evaluateHandle(() => ({
    elapsed: new Promise<KeyboardEvent>((resolve) =>
      addEventListener('keydown', resolve, { once: true }),
    ).then(async ({ timeStamp }) => {
      do await new Promise(requestAnimationFrame);
      while (document.querySelector('[aria-keyshortcuts=Y][aria-disabled=true]'));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - timeStamp;
    }),
  }));
  await page.keyboard.press(key);
  return watch.evaluate(({ elapsed }) => elapsed);
}

/** A colleague who has done every document and missed every fifth relation. */
function timeTeam(corpus: CorpusDocument[]) {
  const annotator = 'colleague';
  const theirs = corpus.map((doc) => ({
    ...doc,
    judgements: doc.judgements.filter((_, index) => index % 5 < 4).map((item) => ({ ...item, annotator })),
    completions: doc.completions.map((item) => ({ ...item, annotator })),
  }));
  const start = performance.now();
  const merged = corpus.map((doc, index) => mergeDocuments(doc, theirs[index]));
  const mergedAt = performance.now();
  const agreement = noAgreement();
  for (const doc of merged) addToAgreement(agreement, doc, PERSON_LOCATION);
  return { mergeMs: Math.round(mergedAt - start), agreementMs: Math.round(performance.now() - mergedAt) };
}
