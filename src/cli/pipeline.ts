import { readFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { IREX_TYPES, type TypePair } from '../corpus/entity-types.ts';
import type { ImportedDocument } from '../formats/settle.ts';
import type { Analysis } from '../language/analysis.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { type Detector, detectorOf, loadDetector } from '../relations/detector.ts';
import type { ScoredPair } from '../relations/explanation.ts';
import { readModel } from '../relations/model-file.ts';
import { loadAsset } from './assets.ts';
import { streamDocuments } from './input.ts';
import { failureAt, warn } from './messages.ts';
import { progressLine } from './progress.ts';

export interface PipelineOptions {
  model?: string;
  types: readonly TypePair[];
}

export interface Detection {
  doc: ImportedDocument;
  /** The document's place in the input, from 1. */
  number: number;
  analysis: Analysis;
  pairs: ScoredPair[];
}

async function loadModel(path: string) {
  try {
    return detectorOf(readModel(await readFile(path)));
  } catch (error) {
    throw failureAt(path, error);
  }
}

/** Enough short documents to gain from taking them together, and little enough to stay in the caches. */
const BATCH_CHARACTERS = 8000;

/** Never waits for more input to fill a batch, so a program can ask one line at a time. */
async function* inBatches(arrivals: AsyncIterable<ImportedDocument[]>): AsyncGenerator<ImportedDocument[]> {
  for await (const docs of arrivals) {
    let [first, characters] = [0, 0];
    for (const [index, { text }] of docs.entries()) {
      characters += text.length;
      if (characters < BATCH_CHARACTERS && index + 1 < docs.length) continue;
      yield docs.slice(first, index + 1);
      [first, characters] = [index + 1, 0];
    }
  }
}

/** Runs the whole method on each document, and writes its records to standard output as JSON lines. */
export async function writeDetections(
  files: string[],
  { model, types }: PipelineOptions,
  pairsOf: (detector: Detector, analyses: Analysis[], types: readonly TypePair[]) => ScoredPair[][],
  recordsOf: (detection: Detection) => Iterable<object>,
): Promise<void> {
  const [analyzer, detector] = await Promise.all([
    loadAnalyzer(loadAsset),
    model === undefined ? loadDetector(loadAsset) : loadModel(model),
  ]);
  const progress = progressLine();
  const unseenTypes = new Set(types.flat());
  for (const type of IREX_TYPES) unseenTypes.delete(type);

  async function* lines() {
    let number = 0;
    for await (const docs of inBatches(streamDocuments(files))) {
      const analyses = analyzer.analyzeAll(docs);
      for (const [index, pairs] of pairsOf(detector, analyses, types).entries()) {
        const detection = { doc: docs[index], number: ++number, analysis: analyses[index], pairs };
        for (const { type } of detection.analysis.mentions) unseenTypes.delete(type);
        for (const record of recordsOf(detection)) yield `${JSON.stringify(record)}\n`;
      }
      if (!process.stdout.isTTY) progress.show(`Document ${number}`);
    }
  }
  await pipeline(lines, process.stdout, { end: false }).finally(() => progress.clear());
  for (const type of unseenTypes) warn(`No name has the type "${type}". Check --types.`);
}
