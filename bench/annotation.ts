import { deepStrictEqual } from 'node:assert';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { importCorpus } from '../e2e/importing.ts';
import { loadDocuments } from '../src/cli/input.ts';
import { plainDocument, type CorpusDocument } from '../src/corpus/document.ts';
import { writeJsonlLine } from '../src/formats/jsonl.ts';
import type { StoredDocument } from '../src/storage/database.ts';
import { timeKeys, type Latency } from './annotation/key-latency.ts';
import { finishButton, label, relationsOf } from './annotation/scripted-annotator.ts';
import { inFreshBrowser } from './browser.ts';
import type { Benchmark } from './main.ts';

const LARGE_CORPUS = 10_000;
const PRESSES = 110;
/** Judging, moving about and undoing. */
const KEYS = ['j', 'y', 'n', 'ArrowDown', 'u', 'Control+z', 'y', 'Space', 'j'];
const KEYS_AND_FINISH = [...KEYS, '1', 'Enter'];

const jsonl = (documents: CorpusDocument[]) => documents.map(writeJsonlLine).join('');
const unlabelled = (doc: CorpusDocument) => ({ ...doc, judgements: [], completions: [] });

const measure: Benchmark = async (data) => {
  const dev = await loadDocuments([join(data, 'corpora/news-dev.jsonl.gz')]);
  const train = await loadDocuments([join(data, 'corpora/news-train.jsonl.gz')]);
  const novel = plainDocument('bocchan', await readFile(join(data, 'texts/bocchan.txt'), 'utf8'));
  const open = dev.map(unlabelled);
  const withPairs = open.filter((_, index) => relationsOf(dev[index]).length > 0);
  // A number makes each copy a text of its own.
  const copies = Array.from({ length: LARGE_CORPUS - withPairs.length }, (_, index) => {
    const doc = train[index % train.length];
    return { ...doc, text: `${doc.text}\n${index}` };
  });

  const actions = await inFreshBrowser((page) => countActions(page, dev));
  const keyToPaint = {
    article: await inFreshBrowser((page) => timeWhileTraining(page, withPairs, train, KEYS_AND_FINISH)),
    novel: await inFreshBrowser((page) => timeWhileTraining(page, [novel, ...withPairs], train, KEYS)),
    largeCorpus: await inFreshBrowser((page) => timeWhileTraining(page, withPairs, copies, KEYS_AND_FINISH)),
  };
  return {
    actionsPerRelation: (actions.keys + actions.clicks + actions.scrolls) / actions.relations,
    keyToPaintP95Ms: Math.max(...Object.values(keyToPaint).map(({ p95Ms }) => p95Ms)),
    actions,
    keyToPaint,
  };
};
export default measure;

/** Fails unless the stored judgements come out exactly as labelled. */
async function countActions(page: Page, gold: CorpusDocument[]) {
  const corpusId = await importCorpus(page, { 'news.jsonl': jsonl(gold.map(unlabelled)) });
  await page.goto(`./#/annotate/${corpusId}`);
  const actions = { keys: 0, clicks: 0, scrolls: 0 };
  for (const doc of gold) await label(page, doc, actions);
  await page.getByRole('link', { name: `${gold.length} done` }).waitFor();
  deepStrictEqual((await storedDocuments(page)).map(relationsOf), gold.map(relationsOf));
  return { ...actions, documents: gold.length, relations: gold.flatMap(relationsOf).length };
}

function storedDocuments(page: Page): Promise<StoredDocument[]> {
  return page.evaluate(async () => {
    const opening = indexedDB.open('yukari');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const reading = opening.result.transaction('documents').objectStore('documents').getAll();
    await new Promise((resolve) => reading.addEventListener('success', resolve));
    return reading.result;
  });
}

/** Works on the `open` documents, from the first, while the live curve trains on the `done` ones. */
async function timeWhileTraining(
  page: Page,
  open: CorpusDocument[],
  done: CorpusDocument[],
  keys: string[],
): Promise<Latency> {
  const corpusId = await importCorpus(page, { '1-open.jsonl': jsonl(open), '2-done.jsonl': jsonl(done) });
  await page.goto(`./#/annotate/${corpusId}`);
  const training = page.getByRole('progressbar', { name: 'Training' });
  await training.waitFor();

  // Ids count from 1 in a fresh profile. Finishing a spare document starts the training again.
  let spare = open.length;
  async function keepTraining() {
    if (await page.getByRole('region', { name: 'The model' }).getByRole('progressbar').isHidden()) {
      const address = page.url();
      await page.goto(`./#/annotate/${corpusId}/${spare}`);
      await page.getByRole('heading', { name: open[--spare].title }).waitFor();
      await finishButton(page).click();
      await page.goto(address);
    }
    await training.waitFor();
    await finishButton(page).and(page.locator(':enabled')).waitFor();
  }
  return timeKeys(page, keys, PRESSES, keepTraining);
}
