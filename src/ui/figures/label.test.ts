import { expect, test } from 'vitest';
import { shortened } from './label.ts';

test.each([
  ['グエン・バン・タイ副主席', 'グエン・バン・タイ副主席'],
  ['元グエン・バン・タイ副主席', '…エン・バン・タイ副主席'],
  ['Bay　Research Group', 'Bay Research Group'],
  ['𠮷'.repeat(20), `…${'𠮷'.repeat(11)}`],
])('shortens %s by its width, from the front', (label, shown) => {
  expect(shortened(label)).toBe(shown);
});
