import { useCallback, useEffect, useState } from 'react';

export interface TaskState<Result> {
  /** The latest result. While `pending`, it is that of an earlier task. */
  value?: Result;
  error?: unknown;
  pending: boolean;
  retry: () => void;
}

/**
 * Runs `task` whenever its identity changes, so wrap it in `useCallback`. The signal aborts when a newer
 * task replaces it or the component goes.
 */
export function useTask<Result>(task: (signal: AbortSignal) => Promise<Result>): TaskState<Result> {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<{
    task: unknown;
    attempt: number;
    value?: Result;
    error?: unknown;
  }>();

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    task(signal).then(
      (value) => signal.aborted || setSettled({ task, attempt, value }),
      (error: unknown) => signal.aborted || setSettled({ task, attempt, error }),
    );
    return () => controller.abort();
  }, [task, attempt]);

  const retry = useCallback(() => setAttempt((count) => count + 1), []);
  const pending = settled?.task !== task || settled.attempt !== attempt;
  return { value: settled?.value, error: pending ? undefined : settled.error, pending, retry };
}
