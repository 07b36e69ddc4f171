import type { QueueItem } from '../../corpus/queue.ts';
import { placeKey, type Place } from './place.ts';

/**
 * A walk through a queue that is ranked again as it goes. What the user has reached keeps its order, so
 * that nothing moves under their hand; only what lies ahead follows the ranking.
 */
export interface Trail {
  reached: readonly QueueItem[];
  /** Absent before the first pair and after the last. An address may name one that is in no queue. */
  place?: Place;
}

/** This many pairs after the current one are fetched ahead, and so count as reached. */
export const AHEAD = 2;

interface Route {
  items: QueueItem[];
  /** Of the trail's place in `items`, or -1. */
  index: number;
  /** Of the item that comes next; past the end if none does. */
  next: number;
}

export function routeOf({ reached, place }: Trail, ranked: readonly QueueItem[]): Route {
  const keys = new Set(reached.map(({ key }) => key));
  const ahead = ranked.filter(({ key }) => !keys.has(key));
  const isHere = (item: QueueItem) => place !== undefined && placeKey(item) === placeKey(place);
  const items = [...reached, ...ahead.filter(isHere), ...ahead.filter((item) => !isHere(item))];
  const index = items.findIndex(isHere);
  return { items, index, next: index < 0 ? reached.length : index + 1 };
}

export function stepTo({ reached }: Trail, { items }: Route, index: number): Trail {
  return { reached: items.slice(0, Math.max(reached.length, index + 1 + AHEAD)), place: items.at(index) };
}
