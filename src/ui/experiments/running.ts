import { proxy } from 'comlink';
import { create } from 'zustand';
import type { Result } from '../../evaluation/results.ts';
import type { Unit } from '../../evaluation/run.ts';
import type { ExperimentSettings } from '../../evaluation/settings.ts';
import type { JobProgress } from '../../worker/experiments/progress.ts';
import { callEngine } from '../engine/client.ts';

export interface Running {
  progress: JobProgress<Result[]>;
  cancel: () => void;
}

/** By corpus id, the experiment under way or the failure of the last. It goes on behind other screens. */
export const useExperiments = create<Partial<Record<number, { running?: Running; error?: unknown }>>>(
  () => ({}),
);

export async function startExperiment(
  corpusId: number,
  settings: ExperimentSettings,
  unit: Unit,
): Promise<void> {
  const controller = new AbortController();
  let isOver = false;

  function end(error?: unknown) {
    if (!isOver) useExperiments.setState({ [corpusId]: { error } });
    isOver = true;
  }
  function cancel() {
    controller.abort();
    end();
  }
  function show(progress: Running['progress']) {
    if (!isOver) useExperiments.setState({ [corpusId]: { running: { progress, cancel } } });
  }

  show({ stage: 'reading', fraction: 0 });
  await callEngine((engine) =>
    engine.experiments.run(corpusId, settings, unit, proxy(show), controller.signal),
  ).then(() => end(), end);
}
