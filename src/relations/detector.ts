import { sigmoid } from '../boosting/arithmetic.ts';
import { RuleIndex } from '../boosting/classifier.ts';
import { PAPER_RULES } from '../centering/rules.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import { pairKey } from '../corpus/labels.ts';
import type { Analysis, LoadAsset } from '../language/analysis.ts';
import type { Pair, ScoredPair } from './explanation.ts';
import { type FeatureSet, featuresOf } from './features/feature-sets.ts';
import { fullFeatures } from './features/full.ts';
import { type Model, readModel } from './model-file.ts';
import { candidatePairs } from './pairs.ts';
import { readingOf } from './reading/reading.ts';
import { relationWordsOf } from './relation-word.ts';

export const DETECTOR_ASSET = 'models/detector.json';

/** A model that is ready to score pairs. */
export interface Detector extends Model {
  index: RuleIndex;
  /** Pairs this far under the threshold still get a relation word, for a corpus that lowers the threshold. */
  wordMargin: number;
}

export function detectorOf(model: Model): Detector {
  return { ...model, index: new RuleIndex(model.classifier), wordMargin: 0.25 };
}

/** The shipped detector: FULL, for all pairs of persons, locations, organizations and artifacts. */
export async function loadDetector(loadAsset: LoadAsset): Promise<Detector> {
  return detectorOf(readModel(await loadAsset(DETECTOR_ASSET)));
}

/** Turns a classifier's output into a score: a probability for FULL, BACT's margin as it is. */
export function scoreOf(featureSet: FeatureSet, output: number): number {
  return featureSet === 'FULL' ? sigmoid(output) : output;
}

/** Scores any pairs of a text, candidates or not. The best pair of each two entities gets their relation word. */
export function scorePairs(detector: Detector, analysis: Analysis, pairs: readonly Pair[]): ScoredPair[] {
  return scoreTexts(detector, [{ analysis, pairs }])[0];
}

/** Takes all the texts through one stage before the next, and matches the rules against their trees together. */
function scoreTexts(
  { featureSet, threshold, wordMargin, index }: Detector,
  texts: readonly { analysis: Analysis; pairs: readonly Pair[] }[],
): ScoredPair[][] {
  const results = texts.map((): ScoredPair[] => []);
  const jobs = texts
    .flatMap(({ analysis, pairs }, at) =>
      pairs.length > 0 ? { reading: readingOf(analysis), pairs, scored: results[at] } : [],
    )
    .map((job) => ({
      ...job,
      treeOf:
        featureSet === 'FULL'
          ? fullFeatures(job.reading, PAPER_RULES)
          : featuresOf(job.reading.analysis, featureSet),
    }));

  const outputs = index.scoreEach(
    jobs.values().flatMap(({ pairs, treeOf }) => pairs.values().map((pair) => treeOf(pair))),
  );
  let next = 0;
  for (const { pairs, scored } of jobs) {
    for (const { antecedent, following } of pairs) {
      const score = scoreOf(featureSet, outputs[next++]);
      scored.push({ antecedent, following, score, related: score > threshold });
    }
  }

  const plausible = jobs.flatMap(({ reading, scored }) =>
    tuplesOf(scored).flatMap((pair) => (pair.score > threshold - wordMargin ? { reading, pair } : [])),
  );
  relationWordsOf(plausible).forEach((word, at) => (plausible[at].pair.word = word));
  return results;
}

/** Every candidate pair of a text with its score, whether related or not. */
export function detect(detector: Detector, analysis: Analysis, typePairs: readonly TypePair[]): ScoredPair[] {
  return scorePairs(detector, analysis, candidatePairs(analysis, typePairs));
}

/** The same for a few dozen short texts, in less time than one by one. */
export function detectAll(
  detector: Detector,
  analyses: readonly Analysis[],
  typePairs: readonly TypePair[],
): ScoredPair[][] {
  return scoreTexts(
    detector,
    analyses.map((analysis) => ({ analysis, pairs: candidatePairs(analysis, typePairs) })),
  );
}

/** The best-scoring mention pair of each pair of entities, whether related or not, in reading order. */
export function tuplesOf<Scored extends ScoredPair>(scored: readonly Scored[]): Scored[] {
  const best = new Map<string, Scored>();
  for (const pair of scored) {
    const key = pairKey(pair.antecedent.entity, pair.following.entity);
    if (pair.score > (best.get(key)?.score ?? -Infinity)) best.set(key, pair);
  }
  const chosen = new Set(best.values());
  return scored.filter((pair) => chosen.has(pair));
}
