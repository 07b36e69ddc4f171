import { readFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { IREX_TYPES, type TypePair } from '../corpus/entity-types.ts';
import type { ImportedDocument } from '../formats/settle.ts';
import type { Analysis } from '../language/analysis.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { detect, detectorOf, loadDetector } from '../relations/detector.ts';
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

/** Runs the whole method on each document in turn, and writes its records to standard output as JSON lines. */
export async function writeDetections(
  files: string[],
  { model, types }: PipelineOptions,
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
    for await (const doc of streamDocuments(files)) {
      number++;
      if (!process.stdout.isTTY) progress.show(`Document ${number}`);
      const analysis = analyzer.analyze(doc);
      for (const { type } of analysis.mentions) unseenTypes.delete(type);
      const pairs = detect(detector, analysis, types);
      for (const record of recordsOf({ doc, number, analysis, pairs })) yield `${JSON.stringify(record)}\n`;
    }
  }
  await pipeline(lines, process.stdout, { end: false }).finally(() => progress.clear());
  for (const type of unseenTypes) warn(`No name has the type "${type}". Check --types.`);
}
