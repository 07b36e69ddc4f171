import { useCallback, useState } from 'react';
import type { Inspection } from '../../worker/inspection.ts';
import { callEngine } from '../engine/client.ts';
import { useTask } from '../engine/use-task.ts';
import { placeKey, type Place } from './place.ts';

const MOST_KEPT = 6;

/**
 * The explanation of the first place, with those of the others fetched ahead. It is never that of an
 * earlier pair, which the user might answer by mistake. Null if a mention is gone.
 */
export function useInspection(places: readonly Place[]) {
  const [kept, setKept] = useState<ReadonlyMap<string, Inspection | null>>(new Map());
  const wanted = places.find((place) => !kept.has(placeKey(place)));
  const { documentId, from, to } = wanted ?? {};

  const { error, retry } = useTask(
    useCallback(async () => {
      if (documentId === undefined || from === undefined || to === undefined) return;
      const inspection = await callEngine(({ review }) => review.inspect(documentId, from, to));
      const entry = [placeKey({ documentId, from, to }), inspection] as const;
      setKept((earlier) => new Map([...earlier, entry].slice(-MOST_KEPT)));
    }, [documentId, from, to]),
  );
  return {
    inspection: kept.get(placeKey(places[0])),
    error: wanted === places[0] ? error : undefined,
    retry,
  };
}
