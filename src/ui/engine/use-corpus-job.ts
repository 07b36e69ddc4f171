import { useLiveQuery } from 'dexie-react-hooks';
import { useMemo } from 'react';
import { database } from '../../storage/database.ts';
import { useJob, type Job, type JobState } from './use-job.ts';

/** Runs a job now, and again after every change to the corpus. */
export function useCorpusJob<Value>(corpusId: number, job: Job<Value>): JobState<Value> {
  const changes = useLiveQuery(async () => (await database.activity.get(corpusId))?.changes ?? 0, [corpusId]);
  return useJob(
    useMemo(
      (): Job<Value, Value> | undefined =>
        changes === undefined ? undefined : (onProgress, signal) => job(onProgress, signal),
      [job, changes],
    ),
  );
}
