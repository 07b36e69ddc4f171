import { useLiveQuery } from 'dexie-react-hooks';
import { database } from '../../storage/database.ts';
import { doneKey } from '../../storage/summaries.ts';
import { useAnnotator } from '../editing/annotator.ts';

/** A corpus's documents by id, with those that the annotator has done and those that others have. */
export interface Order {
  ids: readonly number[];
  done: ReadonlySet<number>;
  doneByOthers: ReadonlySet<number>;
}

/** Separate queries on keys alone, so that a judgement wakes none and finishing wakes only one. */
export function useOrder(corpusId: number): Order | undefined {
  const annotator = useAnnotator(({ name }) => name);
  const own = doneKey(corpusId, annotator);
  const doneBy = () => database.summaries.where('doneBy');

  const ids = useLiveQuery(() => database.documents.where({ corpusId }).primaryKeys(), [corpusId]);
  const done = useLiveQuery(async () => new Set(await doneBy().equals(own).primaryKeys()), [own]);
  const doneByOthers = useLiveQuery(async () => {
    const before = await doneBy().between(doneKey(corpusId, ''), own).primaryKeys();
    const after = await doneBy().between(own, doneKey(corpusId, '\uffff'), false).primaryKeys();
    return new Set([...before, ...after]);
  }, [own]);
  return ids && done && doneByOthers && { ids, done, doneByOthers };
}

/** The next document that nobody has done, or else the next that only others have. It wraps around. */
export function nextOpen({ ids, done, doneByOthers }: Order, after: number): number | undefined {
  const next = (isOpen: (id: number) => boolean) =>
    ids.find((id) => id > after && isOpen(id)) ?? ids.find((id) => id < after && isOpen(id));
  return next((id) => !done.has(id) && !doneByOthers.has(id)) ?? next((id) => !done.has(id));
}

export function countDone({ done, doneByOthers }: Order): number {
  return done.union(doneByOthers).size;
}
