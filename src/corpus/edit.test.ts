import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseMarkup } from '../formats/markup.ts';
import { plainDocument } from './document.ts';
import { applyEdits } from './edit.ts';
import { PERSON_LOCATION } from './entity-types.ts';
import { labelsOf, MODEL_LABELLED } from './labels.ts';
import { rulingEdits } from './occurrences.ts';
import { applyPatch, EditConflict, fixBasis, invertPatch, patchBetween } from './patch.ts';
import { byPosition, textOf } from './span.ts';
import { progressOf } from './standing.ts';

const [marked] = parseMarkup(
  '{葵}は[金沢]に住む。{葵}は{蓮}と[東京都]や京都へ行き、[金沢]に戻った。 | 葵 金沢:住む',
);
const story = {
  ...marked,
  sentences: [
    { start: 0, end: 8 },
    { start: 8, end: marked.text.length },
  ],
};
const [aoi, kanazawa, aoiAgain, ren, tokyo] = story.mentions;
const kyoto = { start: 16, end: 18 };

const judge = (from, to, verdict, annotator = 'mei') => ({
  kind: 'judge',
  judgement: { from: from.id, to: to.id, verdict, annotator },
});
const mentionAt = (doc, span) => doc.mentions.find(({ start }) => start === span.start);

const id = fc.integer({ min: 0, max: 6 });
const offset = fc.integer({ min: 0, max: story.text.length });
const span = fc
  .tuple(offset, fc.integer({ min: 1, max: 5 }))
  .map(([start, size]) => ({ start, end: start + size }));
const annotator = fc.constantFrom('mei', 'sora', MODEL_LABELLED);
const kind = (name, fields) => fc.record({ kind: fc.constant(name), ...fields });
const correction = fc.oneof(
  kind('mark', { span, type: fc.constantFrom('PERSON', 'LOCATION', 'ORGANIZATION') }),
  kind('unmark', { mentions: fc.array(id, { maxLength: 2 }) }),
  kind('merge', { mention: id, into: id }),
  kind('split', { mentions: fc.array(id, { maxLength: 1 }) }),
  kind('break-sentence', { at: offset }),
  kind('join-sentence', { at: fc.constantFrom(0, 8) }),
);
const edit = fc.oneof(
  correction,
  correction,
  kind('judge', {
    judgement: fc.record({
      from: id,
      to: id,
      annotator,
      verdict: fc.constantFrom('related', 'unrelated', 'unsure'),
    }),
  }),
  kind('withdraw', { from: id, to: id, annotator }),
  kind('complete', {
    completion: fc.record({
      annotator,
      typePairs: fc.constant(PERSON_LOCATION),
      mentions: fc.uniqueArray(id),
    }),
  }),
  kind('reopen', { annotator }),
  kind('rename-annotator', { from: annotator, to: annotator }),
  kind('correct-phrase', { correction: fc.record({ start: id, marker: fc.constantFrom('ga', undefined) }) }),
  kind('resolve-zero', { zero: span.map((at) => ({ ...at, case: 'ga', antecedents: [aoi] })) }),
);

describe('any run of edits', () => {
  const start = { ...story, corrections: [], zeros: [] };

  it('is undone and redone exactly, on copies that have been through storage', async () => {
    await fc.assert(
      fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
        let before = start;
        for (const one of edits) {
          const after = applyEdits(before, [one]);
          const patch = structuredClone(patchBetween(before, after));
          expect(applyPatch(structuredClone(after), invertPatch(patch))).toEqual(before);
          expect(applyPatch(structuredClone(before), patch)).toEqual(after);
          before = after;
        }
      }),
    );
  });

  it('keeps mentions ordered and apart, and sentences tiling the text', async () => {
    await fc.assert(
      fc.property(fc.array(edit, { maxLength: 20 }), (edits) => {
        const { text, mentions, sentences } = applyEdits(start, edits);
        expect(mentions).toEqual(mentions.toSorted(byPosition));
        expect(mentions.every((mention, index) => mention.start >= (mentions[index - 1]?.end ?? 0))).toBe(
          true,
        );
        expect(sentences.map((sentence) => textOf(text, sentence)).join('')).toBe(text);
      }),
    );
  });

  it('of corrections never makes a "no" of a pair that was not one', async () => {
    const noes = (doc) =>
      doc.mentions.flatMap((a) =>
        doc.mentions.filter((b) => labelsOf(doc).classOf(a, b) === false).map((b) => `${a.id}-${b.id}`),
      );
    await fc.assert(
      fc.property(fc.array(correction, { maxLength: 4 }), (edits) => {
        expect(noes(story)).toEqual(expect.arrayContaining(noes(applyEdits(story, edits))));
      }),
      { numRuns: 1000 },
    );
  });
});

describe('judging', () => {
  it("replaces the annotator's own verdict on the two entities, at whichever mentions", () => {
    const doc = applyEdits(story, [judge(aoi, tokyo, 'unsure'), judge(tokyo, aoiAgain, 'related')]);
    expect(doc.judgements.slice(1)).toEqual([judge(tokyo, aoiAgain, 'related').judgement]);
  });

  it('lets a person overrule a model-labelled verdict, but not a colleague', () => {
    const overruled = applyEdits(story, [judge(aoi, kanazawa, 'unrelated')]);
    expect(labelsOf(overruled).verdictOn(aoi, kanazawa)).toBe('unrelated');
    const disputed = applyEdits(overruled, [judge(aoi, kanazawa, 'related', 'sora')]);
    expect(labelsOf(disputed).verdictOn(aoi, kanazawa)).toBe('unsure');
  });
});

describe('correcting names', () => {
  it('keeps a judgement through a resize, and passes it on when its mention goes', () => {
    const resized = applyEdits(story, [{ kind: 'mark', span: { start: 2, end: 5 }, type: 'LOCATION' }]);
    expect(resized.judgements).toEqual(story.judgements);
    const removed = applyEdits(story, [{ kind: 'unmark', mentions: [aoi.id] }]);
    expect(labelsOf(removed).classOf(aoiAgain, kanazawa)).toBe(true);
  });

  it('leaves the pairs of a name added to a done document open', () => {
    const doc = applyEdits(story, [{ kind: 'mark', span: kyoto, type: 'LOCATION' }]);
    expect(labelsOf(doc).verdictOn(ren, mentionAt(doc, kyoto))).toBeUndefined();
    expect(labelsOf(doc).verdictOn(ren, tokyo)).toBe('unrelated');
    expect(progressOf(story, MODEL_LABELLED, PERSON_LOCATION)).toBe('done');
    expect(progressOf(doc, MODEL_LABELLED, PERSON_LOCATION)).toBe('changed');
  });

  it('carries a shortening to the other mentions of the longer name', () => {
    const ruling = { name: '金', type: 'LOCATION', formerly: '金沢' };
    const doc = applyEdits(story, rulingEdits(story.text, story.mentions, ruling));
    expect(doc.mentions.map((mention) => textOf(doc.text, mention)).join(' ')).toBe('葵 金 葵 蓮 東京都 金');
    expect(doc.judgements).toEqual(story.judgements);
  });

  it('carries a ruling to every occurrence outside a longer name', () => {
    const edits = rulingEdits(story.text, story.mentions, { name: '京都', type: 'LOCATION' });
    expect(edits).toEqual([{ kind: 'mark', span: kyoto, type: 'LOCATION' }]);
    const retyped = applyEdits(
      story,
      rulingEdits(story.text, story.mentions, { name: '金沢', type: 'PERSON' }),
    );
    const [first, second] = retyped.mentions.filter((mention) => textOf(story.text, mention) === '金沢');
    expect(second).toMatchObject({ type: 'PERSON', entity: first.entity });
  });
});

it('an undo takes away a list that was not there before, so that analysis supplies it again', () => {
  const plain = plainDocument('', story.text);
  expect(applyPatch(story, invertPatch(patchBetween(plain, story)))).toEqual(plain);
});

describe('beside another tab', () => {
  it('an undo keeps what the other tab did meanwhile', () => {
    const mine = applyEdits(story, [judge(ren, tokyo, 'related')]);
    const both = applyEdits(mine, [judge(aoi, tokyo, 'unsure')]);
    const undone = applyPatch(both, invertPatch(patchBetween(story, mine)));
    expect(undone).toEqual(applyEdits(story, [judge(aoi, tokyo, 'unsure')]));
  });

  it("an undo is refused when the other tab's work rests on it", () => {
    const mine = applyEdits(story, [{ kind: 'mark', span: kyoto, type: 'LOCATION' }]);
    const both = applyEdits(mine, [judge(ren, mentionAt(mine, kyoto), 'related')]);
    expect(() => applyPatch(both, invertPatch(patchBetween(story, mine)))).toThrow(EditConflict);
  });

  it("the first edit fixes the tagger's mentions, and a different tagger cannot move them", () => {
    const tagged = story.mentions.map((mention) => ({ ...mention, tagged: true }));
    const fixed = fixBasis(plainDocument('', story.text), { mentions: tagged });
    expect(fixBasis(fixed, { mentions: tagged }).mentions).toEqual(tagged);
    expect(() => fixBasis(fixed, { mentions: [{ ...tagged[1], id: 0 }] })).toThrow(EditConflict);
  });
});
