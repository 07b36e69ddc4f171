import { sum } from 'd3';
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

/** Up to this many pairs, it costs little to hold the forests of all models at once. */
export const SMALL_STUDY = 50_000;

/** A report carries a score for every pair, so a trainer sends fewer for a larger study. */
const sliceOf = ({ pairs }: Run): number => Math.max(200, pairs.doc.length / 200);

/** Each trainer holds a forest and its search, which grow with the pairs; together they stay under this. */
const TRAINERS_BYTES = 1.4e9;
const TRAINER_BYTES = 30e6;
const TRAINER_BYTES_PER_PAIR = 1600;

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
 * Hands the tasks to whichever trainer is free: in order in a small study, while in a large one a trainer
 * keeps to the forest that it holds, whose search it has already paid for. A forest is built when the first
 * task needs it, and let go when none is left that does. `onAdvance` also gets the share of all the work
 * that is done.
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
  let lastBuilt: Promise<unknown> = Promise.resolve();

  function take(loaded: ReadonlySet<FeatureSet>): T | undefined {
    if (run.pairs.doc.length <= SMALL_STUDY) return waiting.shift();
    const held = waiting.find(({ featureSet }) => loaded.has(featureSet));
    // The last models train longest, and so must not be left to the end.
    const untouched = waiting.findLast(({ featureSet }) => !forests.has(featureSet));
    const wanted = (held ?? untouched ?? waiting.at(-1))?.featureSet;
    const index = waiting.findIndex(({ featureSet }) => featureSet === wanted);
    return waiting.splice(index, 1).at(0);
  }

  /** One after another, so that the first trainer starts as early as it can. */
  function build(featureSet: FeatureSet): Promise<Forest> {
    const known = forests.get(featureSet);
    if (known) return known;
    const built = lastBuilt.then(() => forest(featureSet));
    forests.set(featureSet, built);
    lastBuilt = built;
    return built;
  }

  async function train(trainer: TrainerHandle, task: T): Promise<void> {
    await trainer.start(task.featureSet, examplesFor(run, task), run.settings);
    while (fractions.get(task) !== 1) {
      const advance = await trainer.advance(sliceOf(run));
      fractions.set(task, advance.fraction);
      onAdvance(task, advance, sum(fractions.values()) / tasks.length);
    }
  }

  async function work(trainer: TrainerHandle): Promise<void> {
    const loaded = new Set<FeatureSet>();
    for (let task = take(loaded); task; task = take(loaded)) {
      const { featureSet } = task;
      const isSpent = (held: FeatureSet) => held !== featureSet && !isAwaited(held);
      // Asked for before any wait, so that the next trainer finds this model taken.
      const built = loaded.has(featureSet) ? undefined : build(featureSet);
      for (const spent of [...loaded].filter(isSpent)) {
        loaded.delete(spent);
        forests.delete(spent);
        await trainer.unload(spent);
      }
      if (built) await trainer.load(featureSet, await built, run.settings.maxNodes);
      loaded.add(featureSet);
      await train(trainer, task);
    }
  }

  await Promise.all(trainers.map(work));
}
