import type { QueueName } from '../../corpus/queue.ts';

/** Two mentions of a document. */
export interface Place {
  documentId: number;
  from: number;
  to: number;
}

export const placeKey = ({ documentId, from, to }: Place): string => `${documentId}-${from}-${to}`;

export function queueAddress(corpusId: number, queue: QueueName, place?: Place): string {
  return `/review/${corpusId}?queue=${queue}${place ? `&at=${placeKey(place)}` : ''}`;
}

export function placeIn(search: string): Place | undefined {
  const ids = /^(\d+)-(\d+)-(\d+)$/.exec(new URLSearchParams(search).get('at') ?? '');
  return ids ? { documentId: Number(ids[1]), from: Number(ids[2]), to: Number(ids[3]) } : undefined;
}
