import { seededRandom, shuffled } from '../boosting/random.ts';

export interface Placement {
  /** Numbers the distinct texts from 0, in a random order that the seed fixes. */
  text: number;
  fold: number;
}

/** Texts that differ only in spacing or in the width of their characters are the same text. */
const essenceOf = (text: string): string => text.normalize('NFKC').replace(/\s/g, '');

/**
 * Deals documents into `folds` folds, or one for each text where there are fewer. Equal texts share a
 * fold, the texts with related pairs are spread evenly, and the order of the documents does not matter.
 */
export function dealFolds(
  documents: readonly { text: string; hasRelated: boolean }[],
  folds: number,
  seed: number,
): Placement[] {
  const essences = documents.map(({ text }) => essenceOf(text));
  const withRelated = new Set(essences.filter((_, index) => documents[index].hasRelated));
  const texts = shuffled([...new Set(essences)].sort(), seededRandom(seed));
  const dealt = [...texts.keys()].sort(
    (a, b) => Number(withRelated.has(texts[b])) - Number(withRelated.has(texts[a])),
  );

  const placements = new Map(dealt.map((text, turn) => [texts[text], { text, fold: turn % folds }]));
  return essences.flatMap((essence) => placements.get(essence) ?? []);
}
