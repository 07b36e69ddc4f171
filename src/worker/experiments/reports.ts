import type { Mention } from '../../corpus/document.ts';
import { InputError } from '../../corpus/input-error.ts';
import type { Span } from '../../corpus/span.ts';
import type { Scope } from '../../evaluation/counts.ts';
import { type Mistake, mistakesOf, type PairAddress } from '../../evaluation/mistakes.ts';
import { type Result, resultsOf, scoredModels, type Thresholds } from '../../evaluation/results.ts';
import { type Unit, viewOf } from '../../evaluation/run.ts';
import type { Model } from '../../evaluation/settings.ts';
import { type Significance, significanceOf } from '../../evaluation/significance.ts';
import { database } from '../../storage/database.ts';
import { getRun } from '../../storage/runs.ts';
import type { Library } from '../library.ts';

/** A kept run, and how to count it. */
export interface Reading {
  runId: number;
  unit: Unit;
  thresholds?: Thresholds;
}

export interface Excerpt {
  title: string;
  text: string;
  sentences: Span[];
  pair: [Mention, Mention];
}

async function open({ runId, unit, thresholds }: Reading) {
  const run = await getRun(runId);
  if (!run) {
    throw new InputError({
      en: 'This run has been deleted. Choose another, or run the experiment again.',
      ja: 'この実行結果は削除されています。別の結果を選ぶか、もう一度実験を実行してください。',
    });
  }
  const view = viewOf(run.pairs, unit);
  return { run, view, models: scoredModels(run, view, thresholds) };
}

/** What can be told of a kept run without training. */
export function createReports(library: Library) {
  return {
    async results(reading: Reading): Promise<Result[]> {
      const { view, models } = await open(reading);
      return resultsOf(view, models);
    },

    async significance(reading: Reading, scope: Scope): Promise<Significance> {
      const { run, view, models } = await open(reading);
      return significanceOf(run, view, models, scope);
    },

    async mistakes(reading: Reading, scope: Scope, of: Model, rightIn?: Model): Promise<Mistake[]> {
      const { run, view, models } = await open(reading);
      const [model, other] = [of, rightIn].map((wanted) => models.find(({ model }) => model === wanted));
      return model ? mistakesOf(run, view, scope, model, other) : [];
    },

    /** The pair in its text, or null when its document or one of its mentions has since been deleted. */
    async excerpt({ documentId, from, to }: PairAddress): Promise<Excerpt | null> {
      if (!(await database.summaries.get(documentId))) return null;
      const { doc, analysis } = await library.document(documentId);
      const [first, second] = [from, to].map((wanted) => analysis.mentions.find(({ id }) => id === wanted));
      if (!first || !second) return null;
      return { title: doc.title, text: doc.text, sentences: analysis.sentences, pair: [first, second] };
    },
  };
}
