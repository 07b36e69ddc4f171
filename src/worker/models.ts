import type { LoadAsset } from '../language/analysis.ts';
import { loadAnalyzer, type Analyzer } from '../language/analyzer.ts';
import { loadDetector, type Detector } from '../relations/detector.ts';
import { loadModelFile, modelFiles } from './model-files.ts';

export interface Models {
  analyzer: Analyzer;
  /** The shipped detector. */
  detector: Detector;
}

/** A built worker sits one folder below the site. */
const SITE = new URL(import.meta.env.DEV ? '/' : '../', location.href);

const ALL_BUT_CHECKED = 0.99;

/** Fetches every file at once. `onProgress` reaches 1 only when the models are ready. */
export async function loadModels(onProgress: (fraction: number) => void): Promise<Models> {
  const total = modelFiles.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (bytes: number) => onProgress(Math.min((received += bytes) / total, ALL_BUT_CHECKED));
  const contents = await Promise.all(modelFiles.map((file) => loadModelFile(file, SITE, count)));
  const loadAsset: LoadAsset = async (path) => contents[modelFiles.findIndex((file) => file.path === path)];
  const [analyzer, detector] = await Promise.all([loadAnalyzer(loadAsset), loadDetector(loadAsset)]);
  onProgress(1);
  return { analyzer, detector };
}
