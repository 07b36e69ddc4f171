import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseMarkup } from '../formats/markup.ts';
import { PERSON_LOCATION } from './entity-types.ts';
import { ADJUDICATED, MODEL_LABELLED } from './labels.ts';
import { disagreements, disputedPairs, isRuling, openPairs, Shortlist, unsurePairs } from './queue.ts';
import { worksheetOf } from './worksheet.ts';

// Mentions 0 to 4 are 葵 金沢 蓮 奈良 金沢.
const [text] = parseMarkup('{葵}は[金沢]に住む。{蓮}は[奈良]から[金沢]へ行った。');
const estimate = (from, to, score, related = score > 0.5) => ({ from, to, score, related });
const sheet = worksheetOf(text.text, text.mentions, PERSON_LOCATION, [
  estimate(0, 1, 0.9),
  estimate(2, 3, 0.6),
  estimate(2, 4, 0.4),
]);
const said = (annotator, from, to, verdict, more = {}) => ({ annotator, from, to, verdict, ...more });
const done = (annotator) => ({ annotator, typePairs: PERSON_LOCATION, mentions: [0, 1, 2, 3, 4] });
const docWith = (judgements, ...finished) => ({ ...text, judgements, completions: finished.map(done) });
const links = (candidates) => candidates.map(({ link }) => `${link.from}-${link.to}`);

it('asks only about entities that nobody has judged', () => {
  expect(links(openPairs(docWith([said('ken', 2, 1, 'unsure')]), sheet))).toEqual(['0-1', '2-3']);
  expect(openPairs(docWith([], 'ken'), sheet)).toEqual([]);
});

it('lists everyone’s doubts, or one annotator’s', () => {
  const doc = docWith([said('ken', 0, 1, 'unsure'), said('mei', 2, 3, 'unsure')]);
  expect(links(unsurePairs(doc, sheet))).toEqual(['0-1', '2-3']);
  expect(links(unsurePairs(doc, sheet, 'mei'))).toEqual(['2-3']);
});

it('shows a disagreement where the relation was recorded, until it is settled', () => {
  const differing = [said('ken', 2, 1, 'unrelated'), said('mei', 2, 4, 'related')];
  expect(links(disagreements(docWith(differing), sheet))).toEqual(['2-4']);
  expect(disagreements(docWith([...differing, said(ADJUDICATED, 2, 4, 'unsure')]), sheet)).toHaveLength(1);
  expect(disagreements(docWith([...differing, said(ADJUDICATED, 2, 4, 'related')]), sheet)).toEqual([]);
});

it('disputes a "yes" or an implied "no" only when the model is sure, and not once it is confirmed', () => {
  const heldOut = [estimate(0, 4, 0.1, true), estimate(2, 3, 0.95, false), estimate(2, 4, 0.7, false)];
  const disputes = (more) =>
    disputedPairs(docWith([said('mei', 0, 1, 'related', more)], 'mei'), sheet, heldOut);
  expect(links(disputes())).toEqual(['0-1', '2-3']);
  expect(disputes().map(({ priority }) => priority)).toEqual([0.9, 0.95]);
  expect(links(disputes({ confirmed: true }))).toEqual(['2-3']);
});

it.each([
  ['disagreements', ['ken', 'mei'], true],
  ['disputed', ['ken'], true],
  ['disputed', ['ken', 'mei'], false],
  ['disputed', [MODEL_LABELLED], false],
  ['unsure', [ADJUDICATED, 'ken', 'mei'], true],
  ['likely', ['ken'], false],
])('in %s, over %j, mei’s answer is a ruling: %s', (queue, annotators, expected) => {
  const opinions = annotators.map((annotator) => ({ annotator, verdict: 'unsure' }));
  expect(isRuling(queue, opinions, 'mei')).toBe(expected);
});

it('shortlists what a full sort would put first, whatever the order of arrival', async () => {
  const [pair] = sheet.ranked;
  const entries = fc.uniqueArray(fc.tuple(fc.nat(99), fc.nat(5)), { selector: ([id]) => id, size: 'medium' });
  await fc.assert(
    fc.property(entries, fc.integer({ min: 1, max: 8 }), (given, limit) => {
      const shortlist = new Shortlist(limit);
      for (const [id, priority] of given) shortlist.add(id, [{ pair, link: pair.estimate, priority }]);
      const { items, total } = shortlist.queue();
      const sorted = given.toSorted((a, b) => b[1] - a[1] || a[0] - b[0]);
      expect(items.map(({ documentId, priority }) => [documentId, priority])).toEqual(sorted.slice(0, limit));
      expect(total).toBe(given.length);
    }),
  );
});
