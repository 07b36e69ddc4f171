import type { Plugin } from 'vite';
import { loadAsset } from '../src/cli/assets.ts';
import { PERSON_LOCATION } from '../src/corpus/entity-types.ts';
import { readingOf } from '../src/language/analysis.ts';
import { loadAnalyzer } from '../src/language/analyzer.ts';
import { detect, loadDetector, tuplesOf } from '../src/relations/detector.ts';
import { explain } from '../src/relations/explain.ts';
import { PARALLEL_EXAMPLE, ZERO_PRONOUN_EXAMPLE, type AnalyzedExample } from '../src/ui/analyze/examples.ts';

const MODULE = 'virtual:analyzed-examples';

/** Runs the real pipeline on the paper's examples at build time, so that a first visit opens on a result. */
export function analyzedExamples(): Plugin {
  return {
    name: 'analyzed-examples',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: async (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify(await analyzeExamples())}` : undefined,
  };
}

async function analyzeExamples(): Promise<AnalyzedExample[]> {
  const [analyzer, detector] = await Promise.all([loadAnalyzer(loadAsset), loadDetector(loadAsset)]);
  return [ZERO_PRONOUN_EXAMPLE, PARALLEL_EXAMPLE].map((text) => {
    const analysis = analyzer.analyze({ text });
    const tuples = tuplesOf(detect(detector, analysis, PERSON_LOCATION));
    return { reading: readingOf(analysis), tuples: tuples.map((pair) => explain(detector, analysis, pair)) };
  });
}
