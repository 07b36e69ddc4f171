import type { CenteringRules } from '../centering/rules.ts';
import { centeringOf } from '../centering/stack.ts';
import { isAntecedent, pointOf } from '../centering/zeros.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import { byPosition, textOf } from '../corpus/span.ts';
import {
  inContext,
  lineOf,
  surveyedPairs,
  type ConcordanceLine,
  type InContext,
  type SurveyedDocument,
} from './concordance.ts';

type Sides<Value> = Record<'paper' | 'variant', Value>;

/** A zero pronoun whose antecedent is not on top under the paper's rules, the variant's, or both. */
export interface Miss {
  documentId: number;
  title: string;
  /** The bunsetsu of its predicate. */
  phrase: number;
  /** The antecedent, then the predicate. */
  context: InContext;
  top: Sides<{ words: string; isRight: boolean }>;
}

/** What other centering rules change, beside the paper's. */
export interface VariantEffect {
  pairs: number;
  /** The pairs whose CT differs, as the paper's rules see them. */
  flips: ConcordanceLine[];
  zeros: number;
  /** The zero pronouns whose antecedent is on top. */
  resolved: Sides<number>;
  misses: Miss[];
}

export const noEffect = (): VariantEffect => ({
  pairs: 0,
  flips: [],
  zeros: 0,
  resolved: { paper: 0, variant: 0 },
  misses: [],
});

export function addToEffect(
  effect: VariantEffect,
  surveyed: SurveyedDocument,
  typePairs: readonly TypePair[],
  rules: CenteringRules,
): void {
  const { doc, analysis } = surveyed;
  const [paper, variant] = [centeringOf(analysis), centeringOf(analysis, rules)];

  for (const pair of surveyedPairs(surveyed, typePairs)) {
    effect.pairs++;
    const isFlipped =
      paper.isTop(pair.antecedent, pair.following) !== variant.isTop(pair.antecedent, pair.following);
    if (isFlipped) effect.flips.push(lineOf(surveyed, paper, pair));
  }

  for (const zero of doc.zeros ?? []) {
    const antecedent = zero.antecedents.toSorted(byPosition).at(-1);
    if (!antecedent) continue;
    const phrase = pointOf(analysis, zero);
    const [paperTop, variantTop] = [paper, variant].map((centering) => {
      const top = centering.rankingAt(phrase, 1).at(0);
      return { words: top ? textOf(doc.text, top) : '', isRight: isAntecedent(analysis, zero, top) };
    });
    effect.zeros++;
    effect.resolved.paper += Number(paperTop.isRight);
    effect.resolved.variant += Number(variantTop.isRight);
    if (paperTop.isRight && variantTop.isRight) continue;
    const context = inContext(doc.text, antecedent, zero);
    effect.misses.push({
      documentId: doc.id,
      title: doc.title,
      phrase,
      context,
      top: { paper: paperTop, variant: variantTop },
    });
  }
}
