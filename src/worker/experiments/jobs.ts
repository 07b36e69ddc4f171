import type { CenteringRules } from '../../centering/rules.ts';
import { carryScores, crossValidate } from '../../evaluation/cross-validation.ts';
import { learningCurve, type LearningPoint } from '../../evaluation/learning-curve.ts';
import { addressOf, type PairAddress, representatives } from '../../evaluation/mistakes.ts';
import { type Result, resultsOf, scoredModels } from '../../evaluation/results.ts';
import { type LearnedRule, learnedRules } from '../../evaluation/rules.ts';
import { itemScores, type Run, type Unit, viewOf } from '../../evaluation/run.ts';
import { trainerCount } from '../../evaluation/schedule.ts';
import { DEFAULT_EXPERIMENT, type ExperimentSettings } from '../../evaluation/settings.ts';
import { type RuleComparison, compareRuns } from '../../evaluation/significance.ts';
import type { Study } from '../../evaluation/study.ts';
import type { FeatureSet } from '../../relations/features/feature-sets.ts';
import { addRun } from '../../storage/runs.ts';
import type { Library } from '../library.ts';
import { createPacer } from '../pacer.ts';
import { type OnProgress, throttled } from './progress.ts';
import { select, type Selection, Shelf, SHELF_DOCUMENTS } from './shelf.ts';
import { withTrainers } from './trainers.ts';

export interface LiveResults {
  results: Result[];
  /** The documents behind the curves, and those that are done. */
  documents: number;
  available: number;
}

/** Two entities, at the mentions that stand for them, as a model that never saw their document scores them. */
export interface HeldOutScore extends PairAddress {
  related: boolean;
  probability: number;
}

/** The jobs that run beside someone who labels leave one core to the page and one to the suggestions, where there are that many. */
const backgroundCores = () => Math.min(4, navigator.hardwareConcurrency - 2);
/** Enough for a curve that is about to be drawn again. */
const INTERIM_POINTS = 150;

const QUICK_FULL: ExperimentSettings = { ...DEFAULT_EXPERIMENT, models: ['FULL'], folds: 5 };

function interimResults(run: Run, unit: Unit): Result[] {
  const view = viewOf(run.pairs, unit);
  return resultsOf(view, scoredModels(run, view), INTERIM_POINTS);
}

/** Everything that trains. Each job reports its progress, and ends when its signal is aborted. */
export function createJobs(library: Library) {
  const shelf = new Shelf(library);
  let lastLive: { corpusId: number; run: Run; finishedAt?: string } | undefined;
  /** The last answer of each kind, for a screen that asks again when nothing has changed. */
  const last: {
    learning?: { state: string; points: LearningPoint[] };
    heldOut?: { state: string; scores: HeldOutScore[] };
    baseline?: { state: string; run: Run };
  } = {};

  function prepare(
    selection: Selection,
    settings: ExperimentSettings,
    onProgress: OnProgress,
    signal: AbortSignal,
  ) {
    const report = throttled(onProgress);
    return shelf.study(selection, settings, signal, (fraction) =>
      report(() => ({ stage: 'reading', fraction })),
    );
  }

  function train<Interim>(
    study: Study,
    cores: number,
    onProgress: OnProgress<Interim>,
    signal: AbortSignal,
    interim?: () => Interim,
  ): Promise<Run> {
    const report = throttled(onProgress);
    onProgress({ stage: 'training', fraction: 0, interim: interim?.() });
    return withTrainers(trainerCount(study.run, cores), signal, (trainers) =>
      crossValidate(study, trainers, (at) =>
        report(() => ({ stage: 'training', fraction: at.fraction, at, interim: interim?.() })),
      ),
    );
  }

  return {
    /** A short text that changes whenever the done documents of the corpus do. */
    state: async (corpusId: number): Promise<string> => (await select(corpusId)).state,

    /** Runs an experiment on every core, keeps it, and gives its id. */
    async run(
      corpusId: number,
      settings: ExperimentSettings,
      unit: Unit,
      onProgress: OnProgress<Result[]>,
      signal: AbortSignal,
    ): Promise<number> {
      const selection = await select(corpusId);
      const study = await prepare(selection, settings, onProgress, signal);
      const run = await train(study, navigator.hardwareConcurrency, onProgress, signal, () =>
        interimResults(study.run, unit),
      );
      signal.throwIfAborted();
      const { typePairs } = selection.corpus.settings;
      return addRun({ ...run, corpusId, typePairs, state: selection.state, createdAt: Date.now() });
    },

    /** Cross-validates with the default settings. The last curves stand in until each fold is trained again. */
    async live(
      corpusId: number,
      onProgress: OnProgress<LiveResults>,
      signal: AbortSignal,
    ): Promise<LiveResults> {
      const selection = await select(corpusId, 'done', SHELF_DOCUMENTS);
      const resultsFor = (run: Run): LiveResults => ({
        results: interimResults(run, 'mention'),
        documents: selection.documents.length,
        available: selection.available,
      });
      if (lastLive?.finishedAt === selection.state) return resultsFor(lastLive.run);

      const study = await prepare(selection, DEFAULT_EXPERIMENT, onProgress, signal);
      if (lastLive?.corpusId === corpusId) carryScores(lastLive.run, study.run);
      lastLive = { corpusId, run: study.run };
      const run = await train(study, backgroundCores(), onProgress, signal, () => resultsFor(study.run));
      lastLive = { corpusId, run, finishedAt: selection.state };
      return resultsFor(run);
    },

    async learningCurve(
      corpusId: number,
      onProgress: OnProgress<LearningPoint[]>,
      signal: AbortSignal,
    ): Promise<LearningPoint[]> {
      const selection = await select(corpusId, 'done', SHELF_DOCUMENTS);
      if (last.learning?.state === selection.state) return last.learning.points;
      const study = await prepare(selection, QUICK_FULL, onProgress, signal);
      const report = throttled(onProgress);
      const points = await withTrainers(trainerCount(study.run, backgroundCores()), signal, (trainers) =>
        learningCurve(study, trainers, (interim, fraction) =>
          report(() => ({ stage: 'training', fraction, interim })),
        ),
      );
      last.learning = { state: selection.state, points };
      return points;
    },

    /** FULL's cross-validated probability for each pair of entities that is judged, done or not. */
    async heldOutScores(
      corpusId: number,
      onProgress: OnProgress,
      signal: AbortSignal,
    ): Promise<HeldOutScore[]> {
      const selection = await select(corpusId, 'judged');
      if (last.heldOut?.state === selection.state) return last.heldOut.scores;
      const study = await prepare(selection, QUICK_FULL, onProgress, signal);
      const run = await train(study, navigator.hardwareConcurrency - 1, onProgress, signal);
      const view = viewOf(run.pairs, 'entity');
      const pairScores = run.scores.FULL ?? new Float32Array();
      const probabilities = itemScores(view, pairScores);
      const scores = Array.from(representatives(run, view, pairScores), (pair, item) => ({
        ...addressOf(run, pair),
        related: view.items.related[item] === 1,
        probability: probabilities[item],
      }));
      last.heldOut = { state: selection.state, scores };
      return scores;
    },

    /** Cross-validates STR-CT and STR-CS under the paper's centering rules and under these, on the same folds. */
    async compareRules(
      corpusId: number,
      rules: CenteringRules,
      onProgress: OnProgress,
      signal: AbortSignal,
    ): Promise<RuleComparison[]> {
      const selection = await select(corpusId);
      const paper: ExperimentSettings = { ...DEFAULT_EXPERIMENT, models: ['STR-CT', 'STR-CS'] };
      // Both are read before either trains, so that an edit meanwhile cannot give them different pairs.
      const baseline = await prepare(selection, paper, onProgress, signal);
      const variant = await prepare(selection, { ...paper, rules }, onProgress, signal);
      const known = last.baseline?.state === selection.state ? last.baseline.run : undefined;
      const studies = known ? [variant] : [baseline, variant];
      for (const [index, study] of studies.entries()) {
        const onPart: OnProgress = (part) =>
          onProgress({ ...part, fraction: (index + part.fraction) / studies.length });
        await train(study, navigator.hardwareConcurrency, onPart, signal);
      }
      last.baseline = { state: selection.state, run: known ?? baseline.run };
      return compareRuns(last.baseline.run, variant.run);
    },

    /** The rules of a model trained on all the done documents, strongest first. */
    async rules(
      corpusId: number,
      settings: ExperimentSettings,
      featureSet: FeatureSet,
      onProgress: OnProgress,
      signal: AbortSignal,
    ): Promise<LearnedRule[]> {
      const study = await prepare(await select(corpusId), settings, onProgress, signal);
      const pace = createPacer(signal);
      return withTrainers(1, signal, async ([trainer]) => {
        const rules: LearnedRule[] = [];
        const onFraction = (fraction: number) => onProgress({ stage: 'training', fraction });
        for await (const rule of learnedRules(study, featureSet, trainer, onFraction)) {
          rules.push(rule);
          await pace();
        }
        return rules.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
      });
    },
  };
}
