import { useLiveQuery } from 'dexie-react-hooks';
import { useCallback, useMemo, useState } from 'react';
import type { Localized } from '../../corpus/input-error.ts';
import { database } from '../../storage/database.ts';
import type { OnProgress } from '../../worker/experiments/progress.ts';
import type { Shortfall } from '../../worker/experiments/service.ts';
import { callEngine } from '../engine/client.ts';
import { type Job, type JobState, useJob } from '../engine/use-job.ts';
import { useTask } from '../engine/use-task.ts';

/** A burst of edits counts as one once it has been quiet for this long. */
const QUIET_MS = 200;

/** A text that changes when the done documents of a corpus do, and not on other edits. */
export function useDoneState(corpusId: number, quietMs = QUIET_MS): string | undefined {
  const changes = useLiveQuery(async () => {
    const [activity, corpus] = await Promise.all([
      database.activity.get(corpusId),
      database.corpora.get(corpusId),
    ]);
    return JSON.stringify([activity?.changes, corpus?.settings.typePairs]);
  }, [corpusId]);
  const [openedAt, setOpenedAt] = useState(changes);
  if (openedAt === undefined && changes !== undefined) setOpenedAt(changes);

  const read = useCallback(
    async (signal: AbortSignal) => {
      if (changes === undefined) return undefined;
      if (changes !== openedAt) await new Promise((resolve) => setTimeout(resolve, quietMs));
      signal.throwIfAborted();
      return callEngine((engine) => engine.experiments.state(corpusId));
    },
    [corpusId, changes, openedAt, quietMs],
  );
  const { value, error } = useTask(read);
  // A job that starts on this will meet the same failure, and show it.
  return error ? 'unknown' : value;
}

export type FollowingJob<Value> = (
  corpusId: number,
  onProgress: OnProgress<Value>,
  signal: AbortSignal,
) => Promise<Value | Shortfall>;

export interface Following<Value> extends JobState<Value> {
  /** What to label before there can be a value. */
  shortfall?: Localized;
}

/** Runs a job now, and again in its place whenever the done documents change. */
export function useFollowing<Value extends object>(
  corpusId: number,
  follow: FollowingJob<Value>,
  quietMs?: number,
): Following<Value> {
  const state = useDoneState(corpusId, quietMs);
  const job = useMemo(
    (): Job<Value | Shortfall, Value> | undefined =>
      state === undefined ? undefined : (onProgress, signal) => follow(corpusId, onProgress, signal),
    [corpusId, follow, state],
  );
  const { value, ...rest } = useJob<Value | Shortfall>(job);
  return value && 'shortfall' in value ? { ...rest, ...value } : { ...rest, value };
}
