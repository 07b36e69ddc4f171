import { sigmoid } from '../boosting/arithmetic.ts';
import { RuleIndex } from '../boosting/classifier.ts';
import { PAPER_RULES } from '../centering/rules.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import { pairKey } from '../corpus/labels.ts';
import type { Analysis, LoadAsset } from '../language/analysis.ts';
import type { Pair, ScoredPair } from './explanation.ts';
import { type FeatureSet, featuresOf } from './features/feature-sets.ts';
import { fullFeatures } from './features/full.ts';
import { withoutOvershadowed } from './features/positions.ts';
import { type Model, readModel } from './model-file.ts';
import { candidatePairs } from './pairs.ts';
import { type Reading, readingOf } from './reading/reading.ts';
import { relationWordsOf } from './relation-word.ts';

export const DETECTOR_ASSET = 'models/detector.json';

/** Pairs this far under the threshold still get a relation word, since a corpus may lower the threshold. */
const WORD_MARGIN = 0.25;

/** A model that is ready to score pairs. */
export interface Detector extends Model {
  index: RuleIndex;
}

export function detectorOf(model: Model): Detector {
  return { ...model, index: new RuleIndex(model.classifier) };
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
  if (pairs.length === 0) return [];
  const reading = readingOf(analysis);
  const [scored] = scoreTexts(detector, [{ reading, pairs }]);
  const plausible = tuplesOf(scored).filter(({ score }) => score > detector.threshold - WORD_MARGIN);
  addWords(plausible.map((pair) => ({ reading, pair })));
  return scored;
}

/** Matches the rules against the trees of all the texts together. */
function scoreTexts(
  { featureSet, threshold, index }: Detector,
  texts: readonly { reading: Reading; pairs: readonly Pair[] }[],
): ScoredPair[][] {
  const builders = texts.map(({ reading }) =>
    featureSet === 'FULL' ? fullFeatures(reading, PAPER_RULES) : featuresOf(reading.analysis, featureSet),
  );
  const outputs = index.scoreEach(
    texts.values().flatMap(({ pairs }, at) => pairs.values().map((pair) => builders[at](pair))),
  );
  let next = 0;
  return texts.map(({ pairs }) =>
    pairs.map(({ antecedent, following }) => {
      const score = scoreOf(featureSet, outputs[next++]);
      return { antecedent, following, score, related: score > threshold };
    }),
  );
}

function addWords(pairs: readonly { reading: Reading; pair: ScoredPair }[]): void {
  relationWordsOf(pairs).forEach((word, at) => (pairs[at].pair.word = word));
}

/** Every candidate pair of a text with its score, whether related or not. */
export function detect(detector: Detector, analysis: Analysis, typePairs: readonly TypePair[]): ScoredPair[] {
  return scorePairs(detector, analysis, candidatePairs(analysis, typePairs));
}

/**
 * The related tuples of each text, for callers that need nothing else. It is quickest on a few dozen short
 * texts at once, and spares FULL the pairs that a nearer pair of the same entities overshadows.
 */
export function findRelations(
  detector: Detector,
  analyses: readonly Analysis[],
  typePairs: readonly TypePair[],
): ScoredPair[][] {
  const texts = analyses.flatMap((analysis) => {
    const pairs = candidatePairs(analysis, typePairs);
    if (pairs.length === 0) return [];
    const reading = readingOf(analysis);
    return { reading, pairs: detector.featureSet === 'FULL' ? withoutOvershadowed(reading, pairs) : pairs };
  });
  const found = scoreTexts(detector, texts).map((scored) =>
    tuplesOf(scored).filter(({ related }) => related),
  );
  addWords(texts.flatMap(({ reading }, at) => found[at].map((pair) => ({ reading, pair }))));
  const byAnalysis = new Map(texts.map(({ reading }, at) => [reading.analysis, found[at]]));
  return analyses.map((analysis) => byAnalysis.get(analysis) ?? []);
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
