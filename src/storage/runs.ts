import type { TypePair } from '../corpus/entity-types.ts';
import type { Run } from '../evaluation/run.ts';
import { database } from './database.ts';
import type { Undo } from './documents.ts';

/** A kept experiment. It holds every score, so any table of it can be drawn again without training. */
export interface StoredRun extends Run {
  id: number;
  corpusId: number;
  createdAt: number;
  typePairs: readonly TypePair[];
  /** Stands for the done documents as they were: it differs once any of them has changed. */
  state: string;
}

export type RunSummary = Pick<StoredRun, 'id' | 'createdAt' | 'settings' | 'state'> & {
  documents: number;
};

const runs = () => database.table<StoredRun, number, Omit<StoredRun, 'id'>>('runs');

export const addRun = (run: Omit<StoredRun, 'id'>): Promise<number> => runs().add(run);

export const getRun = (id: number): Promise<StoredRun | undefined> => runs().get(id);

/** Newest first. */
export async function listRuns(corpusId: number): Promise<RunSummary[]> {
  const summaries: RunSummary[] = [];
  await runs()
    .where({ corpusId })
    .each(({ id, createdAt, settings, state, documents }) => {
      summaries.push({ id, createdAt, settings, state, documents: documents.length });
    });
  return summaries.reverse();
}

export async function deleteRun(id: number): Promise<Undo> {
  const run = await getRun(id);
  await runs().delete(id);
  return async () => run && runs().put(run);
}
