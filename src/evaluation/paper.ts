import type { Counts, Scope } from './counts.ts';
import type { Model } from './settings.ts';

function published(intra: [number, number], inter: [number, number]): Record<Scope, Counts> {
  return {
    total: { right: intra[0] + inter[0], found: intra[1] + inter[1], gold: 5110 },
    intra: { right: intra[0], found: intra[1], gold: 3333 },
    inter: { right: inter[0], found: inter[1], gold: 1777 },
  };
}

/** Table 2 of Hirano, Matsuo and Kikui (2007): mention pairs of their own 1,451 texts, with WD at 10 words. */
export const PUBLISHED: Partial<Record<Model, Record<Scope, Counts>>> = {
  WD: published([2441, 5075], [60, 744]),
  STR: published([2374, 3141], [188, 555]),
  'STR-CT': published([2519, 3212], [245, 658]),
  'STR-CS': published([2554, 3187], [348, 748]),
};
