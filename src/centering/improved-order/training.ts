import type { Zero } from '../../corpus/document.ts';
import { indexAt } from '../../corpus/span.ts';
import type { Analysis } from '../../language/analysis.ts';
import { type Choice, Features, trainChooser } from '../../language/chooser.ts';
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

/** Learns to put an antecedent of each zero pronoun on top. Gives each feature's key and weight. */
export function trainOrder(texts: readonly ResolvedText[]): { keys: number[]; values: number[] } {
  const weights = trainChooser(texts.flatMap(choicesOf), { epochs: 5, rate: 0.05, dropout: 0.5 });
  const values = weights.keys.map((key) => Math.round(1000 * weights.values[weights.rowOf(key)]) / 1000);
  return { keys: weights.keys, values };
}
