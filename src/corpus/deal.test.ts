import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { deal, sharedCount } from './deal.ts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index);

it('spreads the overlap through the corpus and deals the rest in turn', () => {
  expect(deal(upTo(10), 2, 0.2)).toEqual([
    [0, 1, 3, 5, 6, 8],
    [0, 2, 4, 5, 7, 9],
  ]);
});

it('shares at least one item when any overlap is asked for', () => {
  expect(deal(upTo(3), 2, 0.05)).toEqual([
    [0, 1],
    [0, 2],
  ]);
});

it('gives each item to one hand or to all, in hands of even size', async () => {
  await fc.assert(
    fc.property(fc.nat(60), fc.integer({ min: 2, max: 6 }), fc.nat(100), (count, people, percent) => {
      const hands = deal(upTo(count), people, percent / 100);
      const holders = upTo(count).map((item) => hands.filter((hand) => hand.includes(item)).length);
      const shared = sharedCount(count, percent / 100);
      expect(holders.filter((held) => held === people)).toHaveLength(shared);
      expect(holders.filter((held) => held === 1)).toHaveLength(count - shared);
      expect(hands[0].length - hands.at(-1).length).toBeLessThanOrEqual(1);
    }),
  );
});
