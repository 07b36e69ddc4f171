import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseMarkup } from '../formats/markup.ts';
import { opinionsIn } from './agreement.ts';
import { plainDocument } from './document.ts';
import { applyEdits } from './edit.ts';
import { PERSON_LOCATION } from './entity-types.ts';
import { mergeDocuments } from './merge.ts';
import { applyPatch, invertPatch, patchBetween } from './patch.ts';
import { textOf } from './span.ts';
import { worksheetOf } from './worksheet.ts';

const [marked] = parseMarkup('{葵}は[金沢]市に住む。{蓮}は[奈良]と京都へ行き、{蓮}の姉の{あおい}と会った。');
const dealt = {
  ...plainDocument('', marked.text),
  mentions: marked.mentions.map((mention) => ({ ...mention, tagged: true })),
};

const spanOf = (name) => ({ start: dealt.text.indexOf(name), end: dealt.text.indexOf(name) + name.length });
const idOf = (doc, name) => doc.mentions.find((mention) => textOf(doc.text, mention) === name).id;
const namesIn = (doc) => doc.mentions.map((mention) => textOf(doc.text, mention)).join(' ');
const edit = (change) => (doc) => applyEdits(doc, [change(doc)]);
const judge = (annotator, at, person, place, verdict = 'related') =>
  edit((doc) => ({
    kind: 'judge',
    judgement: { annotator, at, verdict, from: idOf(doc, person), to: idOf(doc, place) },
  }));
const finish = (annotator, at) =>
  edit(({ mentions }) => ({
    kind: 'complete',
    completion: { annotator, at, typePairs: PERSON_LOCATION, mentions: mentions.map(({ id }) => id) },
  }));
const mark = (name, type) => edit(() => ({ kind: 'mark', span: spanOf(name), type }));
const unmark = (name) => edit((doc) => ({ kind: 'unmark', mentions: [idOf(doc, name)] }));
const join = (name, into) =>
  edit((doc) => ({ kind: 'merge', mention: idOf(doc, name), into: idOf(doc, into) }));
const after = (...steps) => steps.reduce((doc, step) => step(doc), dealt);

function verdictsOf(doc, annotator) {
  const opinionsOn = opinionsIn(doc);
  const entries = worksheetOf(doc.text, doc.mentions, PERSON_LOCATION, []).ranked.map((pair) => [
    pair.first.name + pair.second.name,
    opinionsOn(pair).find((opinion) => opinion.annotator === annotator)?.verdict,
  ]);
  return Object.fromEntries(entries);
}

describe('labels', () => {
  const mei = after(judge('mei', 1, '葵', '金沢'), finish('mei', 2));

  it('keeps two annotators apart, whatever ids their files use', () => {
    const renumbered = { ...dealt, mentions: dealt.mentions.map((m) => ({ ...m, id: 9 - m.id })) };
    const ken = finish('ken', 4)(judge('ken', 3, '蓮', '奈良')(renumbered));
    const merged = mergeDocuments(mei, ken);
    expect(verdictsOf(merged, 'mei')).toMatchObject({ 葵金沢: 'related', 蓮奈良: 'unrelated' });
    expect(verdictsOf(merged, 'ken')).toMatchObject({ 葵金沢: 'unrelated', 蓮奈良: 'related' });
    expect(merged.mentions).toBe(mei.mentions);
    expect(merged.judgements[0]).toBe(mei.judgements[0]);
  });

  it('takes the names too when the stored text has none', () => {
    expect(mergeDocuments(plainDocument('', dealt.text), mei)).toEqual(mei);
  });

  it('lets a second file change and withdraw, and ignores the first when it comes again', () => {
    const second = after(judge('mei', 3, '蓮', '奈良'), finish('mei', 4));
    const merged = mergeDocuments(mei, second);
    expect(verdictsOf(merged, 'mei')).toMatchObject({ 葵金沢: 'unrelated', 蓮奈良: 'related' });
    expect(mergeDocuments(merged, mei)).toBe(merged);
  });

  it('joins one person’s unfinished work from two computers', () => {
    const merged = mergeDocuments(after(judge('mei', 1, '葵', '金沢')), after(judge('mei', 2, '蓮', '奈良')));
    expect(verdictsOf(merged, 'mei')).toMatchObject({ 葵金沢: 'related', 蓮奈良: 'related' });
  });

  it('lets a file without times update its like, but never dated work', () => {
    const undated = (person, place) => after(judge('mei', undefined, person, place), finish('mei'));
    const merged = mergeDocuments(undated('葵', '金沢'), undated('蓮', '奈良'));
    expect(verdictsOf(merged, 'mei')).toMatchObject({ 葵金沢: 'unrelated', 蓮奈良: 'related' });
    expect(mergeDocuments(mei, undated('蓮', '奈良'))).toBe(mei);
  });
});

describe('names', () => {
  it('adds a colleague’s name without a "no" from those who never saw it', () => {
    const ken = after(mark('京都', 'LOCATION'), judge('ken', 2, '蓮', '京都'));
    const merged = mergeDocuments(after(finish('mei', 1)), ken);
    expect(verdictsOf(merged, 'ken').蓮京都).toBe('related');
    expect(verdictsOf(merged, 'mei')).toMatchObject({ 蓮京都: undefined, 蓮奈良: 'unrelated' });
  });

  it('prefers a person’s correction to the tagger, in either order', () => {
    const mei = after(judge('mei', 1, '葵', '金沢'));
    const ken = after(mark('金沢市', 'LOCATION'), unmark('あおい'), mark('奈良', 'PERSON'));
    for (const merged of [mergeDocuments(mei, ken), mergeDocuments(ken, mei)]) {
      expect(namesIn(merged)).toBe('葵 金沢市 蓮 奈良 蓮');
      expect(verdictsOf(merged, 'mei')).toEqual({
        葵金沢市: 'related',
        蓮金沢市: undefined,
        奈良金沢市: undefined,
      });
    }
  });

  it('keeps a name that one deleted and the other judged', () => {
    const [mei, ken] = [after(judge('mei', 1, '蓮', '奈良')), after(unmark('奈良'))];
    expect(verdictsOf(mergeDocuments(mei, ken), 'mei').蓮奈良).toBe('related');
    expect(verdictsOf(mergeDocuments(ken, mei), 'mei').蓮奈良).toBe('related');
  });

  it('follows a colleague’s merge and split of entities', () => {
    const ken = after(
      join('あおい', '葵'),
      edit((doc) => ({ kind: 'split', mentions: [idOf(doc, '蓮')] })),
    );
    const entities = mergeDocuments(dealt, ken).mentions.map(({ entity }) => entity);
    expect(entities.map((entity) => entities.indexOf(entity))).toEqual([0, 1, 2, 3, 4, 0]);
  });

  it('implies no "no" for part of an entity that the colleague related as a whole', () => {
    const ken = after(join('あおい', '葵'), judge('ken', 1, '葵', '金沢'), finish('ken', 2));
    const merged = mergeDocuments({ ...dealt, mentions: marked.mentions }, ken);
    expect(verdictsOf(merged, 'ken')).toMatchObject({
      葵金沢: 'related',
      あおい金沢: undefined,
      蓮金沢: 'unrelated',
    });
  });
});

describe('any two people’s work', () => {
  const pick = (doc, index) => doc.mentions[index % doc.mentions.length].id;
  const step = (annotator) =>
    fc.oneof(
      fc
        .tuple(fc.nat(9), fc.constantFrom(1, 2), fc.constantFrom('related', 'unrelated', 'unsure'))
        .map(([a, b, verdict]) =>
          edit((doc) => ({
            kind: 'judge',
            judgement: { annotator, verdict, at: 1, from: pick(doc, a), to: pick(doc, a + b) },
          })),
        ),
      fc.constant(finish(annotator, 2)),
      fc
        .tuple(fc.constantFrom('京都', '金沢市', '奈良と京都', 'おい'), fc.constantFrom('PERSON', 'LOCATION'))
        .map(([name, type]) => mark(name, type)),
      fc
        .nat()
        .map((a) =>
          edit((doc) => ({ kind: 'unmark', mentions: doc.mentions.length > 3 ? [pick(doc, a)] : [] })),
        ),
      fc.nat().map((a) => edit((doc) => ({ kind: 'split', mentions: [pick(doc, a)] }))),
      fc
        .tuple(fc.nat(), fc.nat())
        .map(([a, b]) => edit((doc) => ({ kind: 'merge', mention: pick(doc, a), into: pick(doc, b) }))),
    );
  const work = (annotator) => fc.array(step(annotator), { maxLength: 6 }).map((steps) => after(...steps));
  const holds = (check) => () => fc.assert(fc.property(work('mei'), work('ken'), check), { numRuns: 300 });

  it(
    'loses no judgement, and can be undone',
    holds((mei, ken) => {
      const merged = mergeDocuments(mei, ken);
      expect(merged.judgements).toHaveLength(mei.judgements.length + ken.judgements.length);
      expect(applyPatch(merged, invertPatch(patchBetween(mei, merged)))).toEqual(mei);
    }),
  );

  it(
    'finds nothing new the second time',
    holds((mei, ken) => {
      const merged = mergeDocuments(mei, ken);
      expect(mergeDocuments(merged, ken)).toBe(merged);
      expect(mergeDocuments(mei, structuredClone(mei))).toBe(mei);
    }),
  );
});
