import type { Marker } from '../corpus/document.ts';
import type { Analysis, NamedEntity } from '../language/analysis.ts';
import type { Center, Stack } from './center.ts';
import { improvedOrder } from './improved-order.ts';
import { type CenteringRules, PAPER_RULES } from './rules.ts';
import { type Step, stepsOf } from './steps.ts';

/**
 * The centering stack at every point of one text (paper, sections 2.2 to 2.4). A point is the index of
 * a bunsetsu: the stack there holds the noun phrases before it. A query takes time in proportion to
 * what it returns.
 */
export interface Centering {
  /** What became of each bunsetsu. */
  steps: Step[];
  /** Figure 1. */
  stackAt(phrase: number): Stack;
  /** The sorted order, or its first `limit` phrases. */
  rankingAt(phrase: number, limit?: number): Center[];
  /** The antecedent's place in the order before the following name, from 0; undefined if not stacked. */
  rankOf(antecedent: NamedEntity, following: NamedEntity): number | undefined;
  /** CT: the top phrase before the following name holds this very mention. */
  isTop(antecedent: NamedEntity, following: NamedEntity): boolean;
  /** CS: the nodes from below the root down to the antecedent's, or the last `limit` of them. */
  pathTo(antecedent: NamedEntity, following: NamedEntity, limit?: number): Center[];
}

function byMarker<Value>(valueOf: (marker: Marker) => Value): Record<Marker, Value> {
  return {
    wa: valueOf('wa'),
    ga: valueOf('ga'),
    ni: valueOf('ni'),
    o: valueOf('o'),
    others: valueOf('others'),
  };
}

/** For each point, how many phrases have been pushed under the marker before it. */
function heightsOf(steps: Step[], marker: Marker): Int32Array {
  const heights = new Int32Array(steps.length + 1);
  steps.forEach(({ center }, index) => {
    heights[index + 1] = heights[index] + (center?.marker === marker ? 1 : 0);
  });
  return heights;
}

/** For each point, the first bunsetsu that is still within the look-back. */
function horizonsOf({ phrases }: Analysis, lookBack = Infinity): Int32Array {
  const horizons = new Int32Array(phrases.length + 1);
  let first = 0;
  phrases.forEach(({ sentence }, index) => {
    while (phrases[first].sentence < sentence - lookBack) first++;
    horizons[index] = first;
  });
  horizons[phrases.length] = first;
  return horizons;
}

export function centeringOf(analysis: Analysis, rules: CenteringRules = PAPER_RULES): Centering {
  const steps = stepsOf(analysis, rules);
  const centers = steps.flatMap(({ center }) => center ?? []);
  const chains = byMarker((marker) => centers.filter((center) => center.marker === marker));
  const heights = byMarker((marker) => heightsOf(steps, marker));
  const horizons = horizonsOf(analysis, rules.lookBack);

  const improvedAt = rules.improved && improvedOrder(analysis, steps);

  /** The phrases that go ahead of the order by marker. */
  const favouredAt = (phrase: number): Center[] =>
    improvedAt?.(phrase).filter((center) => center.phrase >= horizons[phrase]) ?? [];
  const floorAt = (marker: Marker, phrase: number) => heights[marker][horizons[phrase]];

  function stackedCenter(antecedent: NamedEntity, following: NamedEntity): Center | undefined {
    const isInReach = horizons[following.phrase] <= antecedent.phrase && antecedent.phrase < following.phrase;
    return isInReach ? steps[antecedent.phrase].center : undefined;
  }

  function stackAt(phrase: number): Stack {
    return byMarker((marker) => chains[marker].slice(floorAt(marker, phrase), heights[marker][phrase]));
  }

  function rankingAt(phrase: number, limit = Infinity): Center[] {
    const favoured = favouredAt(phrase);
    const ranking = favoured.slice(0, limit);
    for (const marker of rules.order) {
      const floor = floorAt(marker, phrase);
      for (let level = heights[marker][phrase] - 1; level >= floor && ranking.length < limit; level--) {
        if (!favoured.includes(chains[marker][level])) ranking.push(chains[marker][level]);
      }
    }
    return ranking;
  }

  function rankByMarker(center: Center, point: number): number {
    let rank = heights[center.marker][point] - heights[center.marker][center.phrase + 1];
    for (const marker of rules.order) {
      if (marker === center.marker) break;
      rank += heights[marker][point] - floorAt(marker, point);
    }
    return rank;
  }

  function rankOf(antecedent: NamedEntity, following: NamedEntity): number | undefined {
    const center = stackedCenter(antecedent, following);
    if (!center) return undefined;
    const favoured = favouredAt(following.phrase);
    if (favoured.includes(center)) return favoured.indexOf(center);
    const rank = rankByMarker(center, following.phrase);
    return rank + favoured.filter((other) => rankByMarker(other, following.phrase) > rank).length;
  }

  function pathTo(antecedent: NamedEntity, following: NamedEntity, limit = Infinity): Center[] {
    const center = stackedCenter(antecedent, following);
    if (!center) return [];
    const level = heights[center.marker][center.phrase];
    const top = Math.min(level + limit, heights[center.marker][following.phrase]);
    return chains[center.marker].slice(level, top).reverse();
  }

  const isTop = (antecedent: NamedEntity, following: NamedEntity) => rankOf(antecedent, following) === 0;

  return { steps, stackAt, rankingAt, rankOf, isTop, pathTo };
}
