import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import type { JobProgress, OnProgress } from '../../worker/experiments/progress.ts';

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

interface Seen<Value> extends Pick<JobState<Value>, 'value' | 'error' | 'progress'> {
  /** The job that the progress and the error belong to. */
  job?: unknown;
}

const STARTING: JobProgress = { stage: 'reading', fraction: 0 };

/**
 * Runs a job of the engine whenever its identity changes, so wrap it in `useCallback`. A new one cancels
 * the one before. After `cancel`, none starts until `restart`.
 */
export function useJob<Value>(job: Job<Value, Value> | undefined): JobState<Value> {
  const [isCancelled, setIsCancelled] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const [seen, setSeen] = useState<Seen<Value>>({});

  useEffect(() => {
    if (!job || isCancelled) return undefined;
    const controller = new AbortController();
    let isOver = false;
    const onProgress: OnProgress<Value> = (progress) => {
      // Progress travels apart from the result, and may come after it.
      if (!isOver) setSeen(({ value }) => ({ job, progress, value: progress.interim ?? value }));
    };
    function end(outcome: Seen<Value>) {
      if (!isOver) setSeen({ job, ...outcome });
      isOver = true;
    }
    job(proxy(onProgress), controller.signal).then(
      (value) => end({ value }),
      (error: unknown) => end({ error }),
    );
    return () => {
      isOver = true;
      controller.abort();
    };
  }, [job, isCancelled, attempt]);

  const progress = seen.job === job ? seen.progress : STARTING;
  return {
    value: seen.value,
    error: seen.job === job ? seen.error : undefined,
    progress: job && !isCancelled ? progress : undefined,
    isCancelled,
    cancel: () => setIsCancelled(true),
    restart() {
      setSeen(({ value }) => ({ value }));
      setIsCancelled(false);
      setAttempt(attempt + 1);
    },
  };
}
