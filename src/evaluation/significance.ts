import { type Interval, intervalOf, pValue, resample } from './bootstrap.ts';
import {
  byScope,
  countAt,
  type Counts,
  f1,
  inScope,
  noCounts,
  precision,
  recall,
  type Scope,
  tally,
} from './counts.ts';
import { type ScoredModel, scoredModels } from './results.ts';
import { type Run, type View, viewOf } from './run.ts';
import type { Model } from './settings.ts';

/** A measure on the corpus, with its 95% interval. */
export interface Estimate {
  value: number;
  interval: Interval;
}

/** The F1 of one model less that of another, with the p of the paired test. */
export interface Difference extends Estimate {
  name: string;
  against: string;
  p: number;
}

export interface Significance {
  models: { name: string; precision: Estimate; recall: Estimate; f1: Estimate }[];
  /** Each model against each one before it. */
  differences: Difference[];
}

/** Bootstraps over documents; those with equal texts are drawn together. */
export function significanceOf(
  run: Run,
  view: View,
  models: readonly ScoredModel[],
  scope: Scope,
): Significance {
  const draws = resample(
    models.map((model) => countsByText(run, view, model, scope)),
    run.settings.seed,
  );
  const whole = models.map(({ scores, threshold }) => countAt(view.items, scores, threshold)[scope]);
  const estimate = (model: number, measure: (counts: Counts) => number): Estimate => ({
    value: measure(whole[model]),
    interval: intervalOf(draws[model].map(measure)),
  });

  function difference(model: number, other: number): Difference {
    const differences = draws[model].map((counts, draw) => f1(counts) - f1(draws[other][draw]));
    return {
      name: models[model].name,
      against: models[other].name,
      value: f1(whole[model]) - f1(whole[other]),
      interval: intervalOf(differences),
      p: pValue(differences),
    };
  }

  return {
    models: models.map(({ name }, model) => ({
      name,
      precision: estimate(model, precision),
      recall: estimate(model, recall),
      f1: estimate(model, f1),
    })),
    differences: models.flatMap((_, model) =>
      models.slice(0, model).map((__, other) => difference(model, other)),
    ),
  };
}

function countsByText({ documents }: Run, { items }: View, model: ScoredModel, scope: Scope): Counts[] {
  const counts = Array.from(new Set(documents.map(({ text }) => text)), noCounts);
  model.scores.forEach((score, item) => {
    if (!inScope(items, item, scope)) return;
    tally(counts[documents[items.doc[item]].text], items.related[item] === 1, score >= model.threshold);
  });
  return counts;
}

export interface RuleComparison {
  model: Model;
  scopes: Record<Scope, { baseline: Counts; variant: Counts; difference: Difference }>;
}

/** Compares each model across two runs on the same pairs, by mention pair. */
export function compareRuns(baseline: Run, variant: Run): RuleComparison[] {
  const view = viewOf(baseline.pairs, 'mention');
  const variants = scoredModels(variant, view);
  return scoredModels(baseline, view).map((first, index) => {
    const both = [first, variants[index]];
    const [before, after] = both.map(({ scores, threshold }) => countAt(view.items, scores, threshold));
    return {
      model: first.model,
      scopes: byScope((scope) => ({
        baseline: before[scope],
        variant: after[scope],
        difference: significanceOf(baseline, view, both, scope).differences[0],
      })),
    };
  });
}
