import 'fake-indexeddb/auto';
import { toast } from 'sonner';
import { beforeEach, expect, it, vi } from 'vitest';
import { applyEdits } from '../../corpus/edit.ts';
import { parseMarkup } from '../../formats/markup.ts';
import { createCorpus, renameCorpus } from '../../storage/corpora.ts';
import { database } from '../../storage/database.ts';
import { saveRevisions } from '../../storage/edits.ts';
import { retrySaving, useDrafts, whenSaved, withUnsaved } from './drafts.ts';
import { editDocument, perform, redo, reviseDocuments, undo, useHistory } from './history.ts';

vi.mock('sonner', () => ({ toast: { error: vi.fn() } }));
vi.stubGlobal('location', { hash: '#/annotate' });
vi.stubGlobal('navigator', { languages: ['en'] });

const label = { en: 'Judge', ja: '判定' };
const judge = (to, verdict) => [{ kind: 'judge', judgement: { from: 0, to, verdict, annotator: 'mei' } }];
const revision = (documentId, edits) => ({ documentId, change: (doc) => applyEdits(doc, edits) });
const verdictsOf = (doc) => doc.judgements.map(({ to, verdict }) => `${to} ${verdict}`);
const stored = async (id) => {
  await whenSaved();
  return verdictsOf(await database.documents.get(id));
};

let corpusId, first, second;
beforeEach(async () => {
  corpusId = await createCorpus('旅', parseMarkup('{葵}は[金沢]と[富山]へ。\n{蓮}は[奈良]へ。'));
  [first, second] = await database.documents.where({ corpusId }).primaryKeys();
  useHistory.setState({ past: [], future: [] });
});

it('undoes and redoes edits that have not been saved yet', async () => {
  editDocument(label, first, judge(1, 'unsure'));
  editDocument(label, first, judge(1, 'related'));
  undo();
  undo();
  redo();
  expect(await stored(first)).toEqual(['1 unsure']);
});

it('takes a change to many documents back in one step, and keeps the work of another tab', async () => {
  await reviseDocuments(label, [revision(first, judge(1, 'related')), revision(second, judge(1, 'related'))]);
  await saveRevisions([revision(first, judge(2, 'unsure'))]);
  undo();
  expect([await stored(first), await stored(second)]).toEqual([['2 unsure'], []]);
});

it('says so when another tab has since changed what an undo would take back', async () => {
  await reviseDocuments(label, [revision(first, judge(1, 'related'))]);
  await saveRevisions([revision(first, judge(1, 'unsure'))]);
  undo();
  expect(await stored(first)).toEqual(['1 unsure']);
  expect(toast.error).toHaveBeenCalledOnce();
  expect(useHistory.getState()).toEqual({ past: [], future: [] });
});

it('keeps edits in memory after a failed write, and saves them in order on a retry', async () => {
  vi.spyOn(database.summaries, 'bulkPut').mockRejectedValueOnce(new Error('disk full'));
  editDocument(label, first, judge(1, 'related'));
  editDocument(label, first, judge(2, 'unsure'));
  await vi.waitUntil(() => useDrafts.getState().failure);
  const row = await database.documents.get(first);
  expect([verdictsOf(row), verdictsOf(withUnsaved(row))]).toEqual([[], ['1 related', '2 unsure']]);
  retrySaving();
  expect(await stored(first)).toEqual(['1 related', '2 unsure']);
});

it('leaves an edit that changes nothing out of the history', async () => {
  await reviseDocuments(label, [revision(first, [{ kind: 'reopen', annotator: 'mei' }])]);
  expect(useHistory.getState().past).toEqual([]);
});

it('undoes and redoes any other action', async () => {
  const name = async () => (await database.corpora.get(corpusId)).name;
  await perform(label, () => renameCorpus(corpusId, '紀行'));
  undo();
  await expect.poll(name).toBe('旅');
  redo();
  await expect.poll(name).toBe('紀行');
});
