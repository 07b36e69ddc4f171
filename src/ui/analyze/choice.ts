import type { Mention } from '../../corpus/document.ts';
import type { Pair, ScoredPair } from '../../relations/explanation.ts';
import type { Findings } from '../../worker/inspection.ts';

const crossesSentences = ({ antecedent, following }: Pair) => antecedent.sentence !== following.sentence;

const strongest = (tuples: readonly ScoredPair[]) => tuples.toSorted((a, b) => b.score - a.score).at(0);

/** The pair that the address names; else the most telling one, a relation across sentences if there is one. */
export function chosenPair({ reading, tuples }: Findings, ids?: readonly number[]): Pair | undefined {
  const [antecedent, following] = reading.mentions.filter(({ id }) => ids?.includes(id));
  if (following) return { antecedent, following };
  return strongest(tuples.filter((tuple) => tuple.related && crossesSentences(tuple))) ?? strongest(tuples);
}

export function bestPairOf({ tuples }: Findings, { entity }: Mention): Pair | undefined {
  return strongest(
    tuples.filter(({ antecedent, following }) => antecedent.entity === entity || following.entity === entity),
  );
}

export const idsOf = ({ antecedent, following }: Pair) => [antecedent.id, following.id] as const;
