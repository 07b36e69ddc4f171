import type { Zero } from '../corpus/document.ts';
import { indexAt, overlaps } from '../corpus/span.ts';
import type { Analysis } from '../language/analysis.ts';
import type { Center } from './center.ts';

/** The bunsetsu of a zero pronoun's predicate: the point whose order ranks its antecedents. */
export const pointOf = ({ phrases }: Pick<Analysis, 'phrases'>, zero: Zero): number =>
  Math.max(0, indexAt(phrases, zero.start));

/** Whether the phrase overlaps an antecedent of the zero that ends in the same bunsetsu. */
export function isAntecedent({ phrases }: Pick<Analysis, 'phrases'>, zero: Zero, center?: Center): boolean {
  return zero.antecedents.some(
    (antecedent) =>
      center && overlaps(antecedent, center) && indexAt(phrases, antecedent.end - 1) === center.phrase,
  );
}
