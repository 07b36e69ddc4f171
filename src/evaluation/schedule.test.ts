import { range } from 'd3';
import { expect, test } from 'vitest';
import { FEATURE_SETS } from '../relations/features/feature-sets.ts';
import { runTasks, SMALL_STUDY, trainerCount } from './schedule.ts';

const runOf = (size) => ({
  settings: { folds: 10 },
  documents: [{}],
  pairs: { doc: new Int32Array(size), label: new Uint8Array(size) },
});

function recordingTrainer() {
  const held = new Set();
  const trainer = {
    loads: [],
    mostHeld: 0,
    load(featureSet) {
      trainer.loads.push(featureSet);
      trainer.mostHeld = Math.max(trainer.mostHeld, held.add(featureSet).size);
    },
    unload: (featureSet) => held.delete(featureSet),
    start: (featureSet) => expect(held).toContain(featureSet),
    advance: () => ({ fraction: 1 }),
  };
  return trainer;
}

test('in a large study each forest is built once, and a trainer holds one at a time', async () => {
  const tasks = range(3).flatMap(() =>
    FEATURE_SETS.map((featureSet) => ({ featureSet, learnsFrom: () => true })),
  );
  const trainers = [recordingTrainer(), recordingTrainer()];
  const built = [];
  const finished = [];
  const study = { run: runOf(SMALL_STUDY + 1), forest: async (featureSet) => built.push(featureSet) };
  await runTasks(study, tasks, trainers, (task) => finished.push(tasks.indexOf(task)));

  expect(finished.sort((a, b) => a - b)).toEqual(range(tasks.length));
  expect(built).toEqual(FEATURE_SETS.toReversed());
  expect(trainers.map(({ loads }) => loads[0])).toEqual(['FULL', 'STR-CS']);
  expect(trainers.map(({ mostHeld }) => mostHeld)).toEqual([1, 1]);
});

test('there is a trainer for each core, until folds or memory run out', () => {
  expect(trainerCount(runOf(10_000), 4)).toBe(4);
  expect(trainerCount(runOf(10_000), 64)).toBe(10);
  expect(trainerCount(runOf(236_142), 64)).toBe(3);
  expect(trainerCount(runOf(2_000_000), 64)).toBe(1);
});
