import { useLiveQuery } from 'dexie-react-hooks';
import { useCallback } from 'react';
import { database } from '../../storage/database.ts';
import type { Query } from '../../storage/search.ts';
import { useTask } from '../engine/use-task.ts';
import { callFiles } from '../files/client.ts';

const SCOPES = ['text', 'name', 'word'] as const;
export const STATES = ['untouched', 'started', 'done', 'unsure'] as const;

/** The keys of the address are those of the query. */
export function queryIn(address: URLSearchParams): Query {
  return {
    words: address.get('words') ?? undefined,
    scope: SCOPES.find((scope) => scope === address.get('scope')),
    state: STATES.find((state) => state === address.get('state')),
    annotator: address.get('annotator') ?? undefined,
  };
}

/** The documents that match, found off the main thread and again whenever the corpus changes. */
export function useSearch(corpusId: number, { words, scope, state, annotator }: Query) {
  const changes = useLiveQuery(async () => (await database.activity.get(corpusId))?.changes ?? 0, [corpusId]);
  return useTask(
    useCallback(async () => {
      if (changes === undefined) return undefined;
      return callFiles((files) => files.search(corpusId, { words, scope, state, annotator }));
    }, [corpusId, changes, words, scope, state, annotator]),
  );
}
