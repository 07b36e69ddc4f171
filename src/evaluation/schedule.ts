import type { Forest } from '../boosting/forest.ts';
import type { Examples } from '../boosting/training.ts';
import type { FeatureSet } from '../relations/features/feature-sets.ts';
import { RELATED, type Run, type RunDocument, SPARE } from './run.ts';
import type { Study } from './study.ts';
import type { Advance, TrainerHandle } from './trainer.ts';

/** One model to train, on some of a study's documents. */
export interface Task {
  featureSet: FeatureSet;
  learnsFrom: (doc: RunDocument) => boolean;
}

/** How often a trainer reports. */
const SLICE_MS = 200;

/** Each trainer holds a forest and its search, which grow with the pairs; together they stay under this. */
const TRAINERS_BYTES = 1.4e9;
const TRAINER_BYTES = 30e6;
const TRAINER_BYTES_PER_PAIR = 2500;

/** How many trainers to run side by side. */
export function trainerCount({ pairs, settings }: Run, cores: number): number {
  const fitting = Math.floor(TRAINERS_BYTES / (TRAINER_BYTES + TRAINER_BYTES_PER_PAIR * pairs.doc.length));
  return Math.max(1, Math.min(cores, fitting, settings.folds));
}

/** The classes of the other documents are blanked, so a trainer could not use them if it tried. */
function examplesFor({ documents, pairs }: Run, { learnsFrom }: Task): Examples {
  const learned = documents.map(learnsFrom);
  const weights = pairs.label.map((label, pair) => Number(label !== SPARE && learned[pairs.doc[pair]]));
  const classes = pairs.label.map((label, pair) => Number(label === RELATED && weights[pair] === 1));
  return { classes, weights };
}

/**
 * Hands the tasks, in order, to whichever trainer is free. A forest is built when the first task needs
 * it, and let go when none is left that does. `onAdvance` also gets the share of all the work that is done.
 */
export async function runTasks<T extends Task>(
  { run, forest }: Study,
  tasks: readonly T[],
  trainers: readonly TrainerHandle[],
  onAdvance: (task: T, advance: Advance, fraction: number) => void,
): Promise<void> {
  const waiting = [...tasks];
  const fractions = new Map<T, number>();
  const forests = new Map<FeatureSet, Promise<Forest>>();
  const isAwaited = (featureSet: FeatureSet) => waiting.some((task) => task.featureSet === featureSet);

  async function load(trainer: TrainerHandle, featureSet: FeatureSet): Promise<void> {
    const built = forests.get(featureSet) ?? forest(featureSet);
    forests.set(featureSet, built);
    await trainer.load(featureSet, await built, run.settings.maxNodes);
  }

  async function train(trainer: TrainerHandle, task: T): Promise<void> {
    await trainer.start(task.featureSet, examplesFor(run, task), run.settings);
    let next = trainer.advance(SLICE_MS);
    while (fractions.get(task) !== 1) {
      const advance = await next;
      fractions.set(task, advance.fraction);
      if (advance.fraction < 1) next = trainer.advance(SLICE_MS);
      const done = [...fractions.values()].reduce((sum, fraction) => sum + fraction);
      onAdvance(task, advance, done / tasks.length);
    }
  }

  async function work(trainer: TrainerHandle): Promise<void> {
    const loaded = new Set<FeatureSet>();
    for (let task = waiting.shift(); task; task = waiting.shift()) {
      for (const featureSet of loaded) {
        if (featureSet === task.featureSet || isAwaited(featureSet)) continue;
        loaded.delete(featureSet);
        forests.delete(featureSet);
        await trainer.unload(featureSet);
      }
      if (!loaded.has(task.featureSet)) await load(trainer, task.featureSet);
      loaded.add(task.featureSet);
      await train(trainer, task);
    }
  }

  await Promise.all(trainers.map(work));
}
