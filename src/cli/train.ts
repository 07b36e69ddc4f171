import { writeFile } from 'node:fs/promises';
import type { TypePair } from '../corpus/entity-types.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { writeModel } from '../relations/model-file.ts';
import { trainModel } from '../relations/training.ts';
import { loadAsset } from './assets.ts';
import { loadDocuments } from './input.ts';
import { progressLine } from './progress.ts';

const FEATURE_SETS = { full: 'FULL', str: 'STR', 'str-ct': 'STR-CT', 'str-cs': 'STR-CS' } as const;

export interface TrainOptions {
  out: string;
  features: keyof typeof FEATURE_SETS;
  types: readonly TypePair[];
}

export async function trainOnFiles(files: string[], { out, features, types }: TrainOptions): Promise<void> {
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
    await writeFile(out, writeModel(trainModel(analyzed(), FEATURE_SETS[features], types)));
  } finally {
    progress.clear();
  }
}
