import { type CenteringRules, PAPER_RULES } from '../../centering/rules.ts';
import type { Analysis } from '../../language/analysis.ts';
import type { Pair } from '../explanation.ts';
import { readingOf } from '../reading/reading.ts';
import type { FeatureTree } from './feature-tree.ts';
import { fullFeatures } from './full.ts';
import { paperFeatures } from './paper.ts';

/** The paper's three learned models, and ours. */
export const FEATURE_SETS = ['STR', 'STR-CT', 'STR-CS', 'FULL'] as const;
export type FeatureSet = (typeof FEATURE_SETS)[number];

/** Reads a text once, and then gives the feature tree of any pair in it. */
export function featuresOf(
  analysis: Analysis,
  featureSet: FeatureSet,
  rules: CenteringRules = PAPER_RULES,
): (pair: Pair) => FeatureTree {
  return featureSet === 'FULL'
    ? fullFeatures(readingOf(analysis), rules)
    : paperFeatures(analysis, featureSet, rules);
}
