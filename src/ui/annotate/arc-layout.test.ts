import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { roundedPath, routeBetween } from './arc-layout.ts';

const page = { width: 800, lineHeight: 44, reach: 15, gutter: 28 };
const point = fc.record({
  x: fc.integer({ min: 40, max: 760 }),
  y: fc.nat(12).map((line) => line * page.lineHeight),
});

it('never runs over the characters', async () => {
  await fc.assert(
    fc.property(point, point, fc.nat(20), (a, b, lane) => {
      const route = routeBetween(a, b, page, lane);
      const inMargin = ({ x }) => x < page.gutter || x > page.width - page.gutter;
      const gapOf = ({ y }) => Math.floor(y / page.lineHeight);
      for (const [index, corner] of route.entries()) {
        const fromLine = Math.abs(corner.y - Math.round(corner.y / page.lineHeight) * page.lineHeight);
        expect(fromLine).toBeGreaterThanOrEqual(page.reach);
        const next = route[index + 1] ?? corner;
        expect(gapOf(corner) === gapOf(next) || (inMargin(corner) && inMargin(next))).toBe(true);
      }
      expect(roundedPath(route)).not.toContain('NaN');
    }),
  );
});
