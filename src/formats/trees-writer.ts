import type { Tree } from '../boosting/tree.ts';
import type { CorpusDocument } from '../corpus/document.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import type { Analysis } from '../language/analysis.ts';
import { labelledPairs } from '../relations/examples.ts';
import { featuresOf, type FeatureSet } from '../relations/features/feature-sets.ts';

/** BACT has no escapes, so its brackets and blanks are written as in a URL. Distinct labels stay distinct. */
const escapeLabel = (label: string): string =>
  label.replace(
    /[()%\t\n\r ]/g,
    (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
  ) || '%';

const treeText = ({ label, children }: Tree): string =>
  `(${escapeLabel(label)}${children.map(treeText).join('')})`;

/** A line for each labelled pair, with its class and its feature tree, as `bact_learn` reads them. */
export function writeFeatureTrees(
  doc: CorpusDocument,
  analysis: Analysis,
  typePairs: readonly TypePair[],
  featureSet: FeatureSet,
): string {
  const pairs = labelledPairs(doc, analysis, typePairs);
  if (pairs.length === 0) return '';
  const treeOf = featuresOf(analysis, featureSet);
  return pairs.map((pair) => `${pair.related ? '+1' : '-1'} ${treeText(treeOf(pair))}\n`).join('');
}
