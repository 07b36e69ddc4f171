import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readZeros } from '../src/centering/improved-order/notation.ts';
import { learnOrder } from '../src/centering/improved-order/training.ts';
import { loadAsset } from '../src/cli/assets.ts';
import { loadDocuments } from '../src/cli/input.ts';
import { loadAnalyzer } from '../src/language/analyzer.ts';

const OWN_TEXTS = new URL('../data/zeros.marked', import.meta.url);
const OUTPUT = new URL('../src/centering/improved-order/weights.json', import.meta.url);
/** An encyclopedia's unsaid subject is nearly always its headword. The project's own texts balance that. */
const OWN_REPEATS = 6;

/** Trains the improved centering order on raw text as the shipped models analyse it, so it comes after them. */
export async function train(corporaFolder: string): Promise<void> {
  const analyzer = await loadAnalyzer(loadAsset);
  const corpus = await loadDocuments([join(corporaFolder, 'wac-train.jsonl.gz')]);
  const own = (await readFile(OWN_TEXTS, 'utf8')).trim().split('\n').map(readZeros);
  const documents = [...corpus, ...Array.from({ length: OWN_REPEATS }, () => own).flat()];
  const texts = documents.flatMap(({ text, zeros }) =>
    zeros?.length ? [{ analysis: analyzer.analyze({ text }), zeros }] : [],
  );
  await writeFile(OUTPUT, JSON.stringify(learnOrder(texts)));
}
