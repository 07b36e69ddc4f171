import type { FoldProgress } from '../../evaluation/cross-validation.ts';

/** Where a job is: first it reads the documents, then it trains. */
export interface JobProgress<Interim = never> {
  stage: 'reading' | 'training';
  /** Of the stage, from 0 to 1. */
  fraction: number;
  at?: FoldProgress;
  /** The result so far. */
  interim?: Interim;
}

export type OnProgress<Interim = never> = (progress: JobProgress<Interim>) => void;

const LEAST_PAUSE_MS = 250;
/** A report that is costly to make waits this many times as long as it took. */
const PAUSE_PER_WORK = 8;

/** Sends a report now and then. It is made only when it is due. */
export function throttled<Interim>(
  onProgress: OnProgress<Interim>,
): (make: () => JobProgress<Interim>) => void {
  let due = 0;
  return (make) => {
    const start = performance.now();
    if (start < due) return;
    onProgress(make());
    const end = performance.now();
    due = end + Math.max(LEAST_PAUSE_MS, PAUSE_PER_WORK * (end - start));
  };
}
