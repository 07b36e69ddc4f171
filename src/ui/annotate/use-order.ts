import { useLiveQuery } from 'dexie-react-hooks';
import { database } from '../../storage/database.ts';
import { doneKey } from '../../storage/summaries.ts';
import { useAnnotator } from '../editing/annotator.ts';

/** A corpus's documents by id, and those that the annotator has done. */
export interface Order {
  ids: readonly number[];
  done: ReadonlySet<number>;
}

/** Two queries on keys alone, so that a judgement wakes neither and finishing wakes only the second. */
export function useOrder(corpusId: number): Order | undefined {
  const key = doneKey(
    corpusId,
    useAnnotator(({ name }) => name),
  );
  const ids = useLiveQuery(() => database.documents.where({ corpusId }).primaryKeys(), [corpusId]);
  const done = useLiveQuery(
    async () => new Set(await database.summaries.where('doneBy').equals(key).primaryKeys()),
    [key],
  );
  return ids && done && { ids, done };
}

/** The first other document that is not done, looking on from this one and then from the start. */
export function nextOpen({ ids, done }: Order, after: number): number | undefined {
  return ids.find((id) => id > after && !done.has(id)) ?? ids.find((id) => id < after && !done.has(id));
}
