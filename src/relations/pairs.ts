import { hasTypePair, type TypePair } from '../corpus/entity-types.ts';
import { byPosition } from '../corpus/span.ts';
import type { Analysis, NamedEntity } from '../language/analysis.ts';
import type { Pair } from './explanation.ts';

/**
 * Of each type, a mention is paired with the `least` mentions before it, and then with others up to so many
 * `sentences` back, to at `most` this many. No article reaches these limits; they keep the pairs of a novel
 * in proportion to its length.
 */
export const PAIR_REACH = { least: 5, sentences: 50, most: 100 };

/** An experiment counts far pairs too, as the paper's does. */
export const EXPERIMENT_REACH = { ...PAIR_REACH, sentences: Infinity };

function inReach(
  seen: number[],
  mentions: NamedEntity[],
  following: NamedEntity,
  { least, sentences, most }: typeof PAIR_REACH,
): number[] {
  const isNear = (index: number) => following.sentence - mentions[index].sentence <= sentences;
  let count = Math.min(least, seen.length);
  while (count < Math.min(most, seen.length) && isNear(seen[seen.length - 1 - count])) count++;
  return seen.slice(seen.length - count);
}

/** The pairs of mentions of two different entities, in the order of the following name, then the antecedent. */
export function candidatePairs(
  { mentions }: Analysis,
  typePairs: readonly TypePair[],
  reach = PAIR_REACH,
): Pair[] {
  const pairs: Pair[] = [];
  const seenByType = new Map<string, number[]>(typePairs.flat().map((type) => [type, []]));
  mentions.forEach((following, index) => {
    const earlier = [...seenByType]
      .filter(([type]) => hasTypePair(typePairs, type, following.type))
      .flatMap(([, seen]) => inReach(seen, mentions, following, reach))
      .sort((a, b) => a - b);
    for (const at of earlier) {
      if (mentions[at].entity !== following.entity) pairs.push({ antecedent: mentions[at], following });
    }
    seenByType.get(following.type)?.push(index);
  });
  return pairs;
}

/** Any two mentions as a pair, whether or not they are a candidate. */
export function pairOf(a: NamedEntity, b: NamedEntity): Pair {
  const isInOrder = byPosition(a, b) <= 0;
  return isInOrder ? { antecedent: a, following: b } : { antecedent: b, following: a };
}

export const isIntraSentential = (pair: Pair): boolean =>
  pair.antecedent.sentence === pair.following.sentence;

/** The number of words between the two names. WD calls a pair related when it is at most n. */
export function wordDistance({ antecedent, following }: Pair): number {
  return Math.max(0, following.firstToken - antecedent.endToken);
}
