import type { Zero } from '../../corpus/document.ts';
import { indexAt } from '../../corpus/span.ts';
import type { Analysis } from '../../language/analysis.ts';
import { type Choice, Features, tableOf, trainChooser } from '../../language/chooser.ts';
import { PAPER_RULES } from '../rules.ts';
import { stepsOf } from '../steps.ts';
import { contestsOf } from './contest.ts';

export interface ResolvedText {
  analysis: Analysis;
  zeros: readonly Zero[];
}

function choicesOf({ analysis, zeros }: ResolvedText): Choice[] {
  const contestAt = contestsOf(analysis, stepsOf(analysis, PAPER_RULES));
  const features = new Features();
  return zeros.flatMap(({ start, antecedents }) => {
    const contest = contestAt(indexAt(analysis.phrases, start));
    const phrases = antecedents.map((antecedent) => indexAt(analysis.phrases, antecedent.start));
    const right = contest.centers.flatMap(({ phrase }, place) => (phrases.includes(phrase) ? [place] : []));
    const options = contest.centers.map((_, place) => {
      contest.describe(features, place);
      return features.copy();
    });
    return right.length > 0 ? [{ options, right }] : [];
  });
}

/** The few hundred features have this table almost to themselves. */
const TABLE_BITS = 18;

/** Learns to put an antecedent of each zero pronoun on top. Gives a weight table without its zeros. */
export function learnOrder(texts: readonly ResolvedText[]): {
  length: number;
  places: number[];
  weights: number[];
} {
  const weights = trainChooser(texts.flatMap(choicesOf), { epochs: 5, rate: 0.05, dropout: 0.5 });
  const table = tableOf(weights, TABLE_BITS, 0);
  const places = [...table.keys()].filter((place) => table[place] !== 0);
  return { length: table.length, places, weights: places.map((place) => table[place]) };
}
