import { writeFile } from 'node:fs/promises';
import type { TypePair } from '../corpus/entity-types.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { adapt, lessonOf } from '../relations/adapt.ts';
import { loadDetector } from '../relations/detector.ts';
import { writeModel, type Model } from '../relations/model-file.ts';
import { requireBothClasses, trainModel, type AnalysedDocument } from '../relations/training.ts';
import { loadAsset } from './assets.ts';
import { checkDestination } from './destination.ts';
import { loadDocuments } from './input.ts';
import { progressLine } from './progress.ts';

const FEATURE_SETS = { full: 'FULL', str: 'STR', 'str-ct': 'STR-CT', 'str-cs': 'STR-CS' } as const;

export interface TrainOptions {
  out: string;
  features: keyof typeof FEATURE_SETS;
  types: readonly TypePair[];
  fromScratch?: boolean;
}

export async function trainOnFiles(files: string[], options: TrainOptions): Promise<void> {
  const { out, features, types, fromScratch } = options;
  checkDestination(out, files);
  const [documents, analyzer] = await Promise.all([loadDocuments(files), loadAnalyzer(loadAsset)]);
  const progress = progressLine();

  function* analyzed() {
    for (const [index, doc] of documents.entries()) {
      progress.show('Analysing', index / documents.length);
      yield { doc, analysis: analyzer.analyze(doc) };
    }
    progress.show('Training');
  }
  try {
    const model =
      features === 'full' && !fromScratch
        ? await adaptShipped(analyzed(), types)
        : trainModel(analyzed(), FEATURE_SETS[features], types);
    await writeFile(out, writeModel(model));
  } finally {
    progress.clear();
  }
}

async function adaptShipped(
  documents: Iterable<AnalysedDocument>,
  types: readonly TypePair[],
): Promise<Model> {
  const lessons = Array.from(documents, (analyzed) => lessonOf(analyzed, types));
  requireBothClasses(Uint8Array.from(lessons.flatMap(({ classes }) => classes)));
  return adapt(await loadDetector(loadAsset), lessons);
}
