import { proxy } from 'comlink';
import { useCallback, useState } from 'react';
import type { JobProgress, OnProgress } from '../../worker/experiments/progress.ts';
import { useTask } from './use-task.ts';

export type Job<Value, Interim = never> = (
  onProgress: OnProgress<Interim>,
  signal: AbortSignal,
) => Promise<Value>;

export interface JobState<Value> {
  /** The latest result, interim or final. It stays while the next job starts. */
  value?: Value;
  error?: unknown;
  /** Present while the job runs. */
  progress?: JobProgress<unknown>;
  isCancelled: boolean;
  cancel: () => void;
  /** Starts again after a cancel or a failure. */
  restart: () => void;
}

const STARTING: JobProgress = { stage: 'reading', fraction: 0 };

/**
 * `useTask` for long work: it has progress and interim results, and the user can stop it. After `cancel`,
 * none starts until `restart`.
 */
export function useJob<Value>(job: Job<Value, Value> | undefined): JobState<Value> {
  const [isCancelled, setIsCancelled] = useState(false);
  const [seen, setSeen] = useState<{ job?: unknown; progress?: JobProgress<unknown>; value?: Value }>({});
  const active = isCancelled ? undefined : job;

  const run = useCallback(
    async (signal: AbortSignal) => {
      if (!active) return;
      let isOver = false;
      const onProgress: OnProgress<Value> = (progress) => {
        // Progress travels apart from the result, and may come after it.
        if (isOver || signal.aborted) return;
        setSeen(({ value }) => ({ job: active, progress, value: progress.interim ?? value }));
      };
      let value: Value | undefined;
      try {
        value = await active(proxy(onProgress), signal);
      } finally {
        isOver = true;
        if (!signal.aborted) setSeen({ value });
      }
    },
    [active],
  );
  const { error, pending, retry } = useTask(run);

  return {
    value: seen.value,
    error,
    progress: active && pending ? (seen.job === active ? seen.progress : STARTING) : undefined,
    isCancelled,
    cancel: () => setIsCancelled(true),
    restart() {
      setSeen(({ value }) => ({ value }));
      setIsCancelled(false);
      retry();
    },
  };
}
