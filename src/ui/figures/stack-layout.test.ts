import { expect, test } from 'vitest';
import { MARKERS } from '../../corpus/document.ts';
import { boxWidth } from './label.ts';
import { layOutStack } from './stack-layout.ts';

const centers = (count, from = 0) => Array.from({ length: count }, (_, index) => ({ phrase: from + index }));
const view = {
  markers: MARKERS,
  width: 400,
  lines: 1,
  boxOf: ({ phrase }, rank) => ({ label: `句${phrase}`, tag: `${rank}` }),
};

test('ranks by marker, and newest first within one', () => {
  const { boxes } = layOutStack({ wa: centers(2), ga: [], ni: [], o: centers(1, 2), others: [] }, view);
  expect(boxes.map(({ box }) => `${box.tag} ${box.label}`)).toEqual(['1 句1', '2 句0', '3 句2']);
});

test('folds a deep stack to its width, keeping the pinned phrase and the count', () => {
  const others = centers(5000);
  const { boxes } = layOutStack({ wa: [], ga: [], ni: [], o: [], others }, { ...view, pinned: others[10] });
  expect(boxes.map(({ box }) => box.label)).toEqual(expect.arrayContaining(['句4999', '句10']));
  expect(boxes.reduce((sum, { box }) => sum + (box.fold ? Number(box.label) : 1), 0)).toBe(5000);
  expect(Math.max(...boxes.map(({ box, x }) => x + boxWidth(box)))).toBeLessThan(400);
});
