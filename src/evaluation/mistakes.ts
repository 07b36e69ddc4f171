import { type Cause, CAUSES } from './causes.ts';
import { inScope, type Scope } from './counts.ts';
import type { ScoredModel } from './results.ts';
import { RELATED, type Run, type View } from './run.ts';

/** A pair of a run, by the ids under which a corpus knows it. */
export interface PairAddress {
  documentId: number;
  from: number;
  to: number;
}

export function addressOf({ documents, pairs }: Run, pair: number): PairAddress {
  return {
    documentId: documents[pairs.doc[pair]].id,
    from: pairs.antecedent[pair],
    to: pairs.following[pair],
  };
}

/** The pair that stands for each item: the one at which its relation is recorded, or else its best. */
export function representatives({ pairs }: Run, { items, itemOf }: View, scores: Float32Array): Int32Array {
  const chosen = new Int32Array(items.doc.length).fill(-1);
  const rank = (pair: number) => (pairs.label[pair] === RELATED ? Infinity : scores[pair]);
  itemOf.forEach((item, pair) => {
    if (item >= 0 && (chosen[item] < 0 || rank(pair) > rank(chosen[item]))) chosen[item] = pair;
  });
  return chosen;
}

export interface Mistake extends PairAddress {
  /** True for a relation that was missed, false for a pair that was wrongly detected. */
  related: boolean;
  score: number;
  cause: Cause;
}

/** What a model gets wrong, worst first. With `rightIn`, only what that other model gets right. */
export function mistakesOf(
  run: Run,
  view: View,
  scope: Scope,
  model: ScoredModel,
  rightIn?: ScoredModel,
): Mistake[] {
  const { items } = view;
  const isWrong = ({ scores, threshold }: ScoredModel, item: number) =>
    scores[item] >= threshold !== (items.related[item] === 1);

  const mistakes: Mistake[] = [];
  representatives(run, view, run.scores[model.model] ?? model.scores).forEach((pair, item) => {
    if (!inScope(items, item, scope) || !isWrong(model, item) || (rightIn && isWrong(rightIn, item))) return;
    const cause = CAUSES[run.pairs.cause[pair]];
    mistakes.push({
      ...addressOf(run, pair),
      related: items.related[item] === 1,
      score: model.scores[item],
      cause,
    });
  });
  const margin = ({ score }: Mistake) => Math.abs(score - model.threshold);
  return mistakes.sort((a, b) => margin(b) - margin(a));
}
