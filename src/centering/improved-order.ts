import type { Analysis } from '../language/analysis.ts';
import { Features } from '../language/chooser.ts';
import type { Center } from './center.ts';
import { contestsOf } from './improved-order/contest.ts';
import learned from './improved-order/weights.json' with { type: 'json' };
import type { Step } from './steps.ts';

const WEIGHTS = new Int8Array(learned.length);
for (const [index, place] of learned.places.entries()) WEIGHTS[place] = learned.weights[index];

/**
 * The learned centering order: at any bunsetsu, the noun phrases before it that are likeliest to be the
 * subject of its clause, best first. At most 18 are ranked (the 12 newest, and the 6 newest topics, subjects
 * and people before those), so a query takes the same time anywhere in a text. Answers are remembered.
 */
export function improvedOrder(analysis: Analysis, steps: readonly Step[]): (phrase: number) => Center[] {
  const contestAt = contestsOf(analysis, steps);
  const features = new Features();
  const rankings = new Map<number, Center[]>();

  function rank(phrase: number): Center[] {
    if (analysis.phrases.length === 0) return [];
    const { centers, describe } = contestAt(phrase);
    const scored = centers.map((center, place) => {
      describe(features, place);
      return { center, score: features.score(WEIGHTS) };
    });
    return scored.sort((a, b) => b.score - a.score).map(({ center }) => center);
  }

  return (phrase) => {
    const ranking = rankings.get(phrase) ?? rank(phrase);
    rankings.set(phrase, ranking);
    return ranking;
  };
}
