import { matchedNodes } from '../boosting/tree.ts';
import { PAPER_RULES } from '../centering/rules.ts';
import { centeringOf } from '../centering/stack.ts';
import type { Analysis } from '../language/analysis.ts';
import { dependencyPath } from './dependency-path.ts';
import { type Detector, scorePairs } from './detector.ts';
import type { Explanation, FiredRule, Pair } from './explanation.ts';
import { featuresOf } from './features/feature-sets.ts';
import type { FeatureTree } from './features/feature-tree.ts';
import { anaphorsOf } from './reading/anaphors.ts';
import { wordingOfRule } from './wording.ts';

const IMPROVED_SHOWN = 8;

function firedRules({ index }: Detector, tree: FeatureTree): FiredRule[] {
  return index.firedRules(tree).map(({ pattern, weight }) => {
    const spans = (matchedNodes(pattern, tree) ?? []).flatMap(({ span }) => span ?? []);
    return {
      pattern,
      weight,
      wording: wordingOfRule(pattern),
      spans: [...new Set(spans)].map(({ start, end }) => ({ start, end })),
    };
  });
}

/** Everything behind the decision on any two mentions. */
export function explain(detector: Detector, analysis: Analysis, pair: Pair): Explanation {
  const { antecedent, following } = pair;
  const centering = centeringOf(analysis);
  return {
    ...scorePairs(detector, analysis, [pair])[0],
    stack: centering.stackAt(following.phrase),
    ranking: centering.rankingAt(following.phrase),
    ct: centering.isTop(antecedent, following),
    csPath: centering.pathTo(antecedent, following),
    improvedRanking: centeringOf(analysis, { ...PAPER_RULES, improved: true }).rankingAt(
      following.phrase,
      IMPROVED_SHOWN,
    ),
    anaphors: anaphorsOf(analysis).filter(
      ({ referent }) => referent.entity === antecedent.entity || referent.entity === following.entity,
    ),
    dependencyPath: dependencyPath(analysis, pair),
    rules: firedRules(detector, featuresOf(analysis, detector.featureSet)(pair)),
  };
}
