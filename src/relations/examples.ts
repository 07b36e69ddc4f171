import type { CorpusDocument } from '../corpus/document.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import { labelsOf } from '../corpus/labels.ts';
import type { Analysis } from '../language/analysis.ts';
import type { Pair } from './explanation.ts';
import { candidatePairs, PAIR_REACH } from './pairs.ts';

export interface LabelledPair extends Pair {
  related: boolean;
}

/** The candidate pairs of a document that count in training and evaluation (see `Labels.classOf`). */
export function labelledPairs(
  doc: CorpusDocument,
  analysis: Analysis,
  typePairs: readonly TypePair[],
  reach = PAIR_REACH,
): LabelledPair[] {
  const labels = labelsOf(doc);
  return candidatePairs(analysis, typePairs, reach).flatMap((pair) => {
    const related = labels.classOf(pair.antecedent, pair.following);
    return related === undefined ? [] : { ...pair, related };
  });
}
