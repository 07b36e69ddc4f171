import { expect, test } from 'vitest';
import { fullerName } from './entity-name.ts';

test.each([
  ['小泉', '小泉純一郎', '小泉純一郎'],
  ['東国原英夫', 'ひがしこくばる・ひでお', '東国原英夫'],
  ['', 'さくら', 'さくら'],
  ['米国', '合衆', '米国'],
])('of %s and %s, shows %s', (first, second, shown) => {
  expect(fullerName(first, second)).toBe(shown);
});
