import { stepsOf, type Tree } from '../boosting/tree.ts';
import type { Localized } from '../corpus/input-error.ts';

/** A rule in words, from its pattern alone. */
export function wordingOfRule(pattern: Tree): Localized {
  const labels = stepsOf(pattern).map(({ label }) => label);
  return { en: labels.join(', '), ja: labels.join('、') };
}
