/** Work that pauses between its stages. */
export type Staged<Result> = Generator<void, Result, void>;

/**
 * Runs each stage of all the jobs before the next stage of any. A stage's code and tables then stay in the
 * processor's caches, which on short texts saves about a fifth of the time.
 */
export function inLockstep<Result>(jobs: readonly Staged<Result>[]): Result[] {
  const results: Result[] = [];
  const running = new Map(jobs.entries());
  while (running.size > 0) {
    for (const [index, job] of running) {
      const step = job.next();
      if (!step.done) continue;
      results[index] = step.value;
      running.delete(index);
    }
  }
  return results;
}
