import { expect, it } from 'vitest';
import { routeOf, stepTo } from './trail.ts';

const item = (documentId, from = 0) => ({ key: `${documentId}`, documentId, from, to: 9 });
const ranking = (...ids) => ids.map((id) => item(id));
const idsOf = ({ items }) => items.map(({ documentId }) => documentId);
const walk = (ranked, index) => stepTo({ reached: [] }, routeOf({ reached: [] }, ranked), index);

it('keeps what was reached, and the next two, in place when the ranking changes', () => {
  const route = routeOf(walk(ranking(1, 2, 3, 4, 5), 1), [item(6), item(5), item(2, 7), item(3)]);
  expect(idsOf(route)).toEqual([1, 2, 3, 4, 6, 5]);
  expect(route).toMatchObject({ index: 1, next: 2 });
});

it('starts from the pair in the address, and skips none that outrank it', () => {
  expect(idsOf(routeOf({ reached: [], place: item(3) }, ranking(1, 2, 3)))).toEqual([3, 1, 2]);
});

it('goes on to the head of the queue from a pair that has left it', () => {
  expect(routeOf({ reached: [], place: item(7) }, ranking(1, 2))).toMatchObject({ index: -1, next: 0 });
});

it('waits at the end for pairs that a scan has yet to find', () => {
  const ended = walk(ranking(1, 2), 2);
  expect(ended.place).toBeUndefined();
  const route = routeOf(ended, ranking(3, 1, 2));
  expect(route.items[route.next].documentId).toBe(3);
});
