import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../corpus/corpus.ts';
import { plainDocument } from '../corpus/document.ts';
import { contentOf } from '../formats/backup.ts';
import { parseMarkup } from '../formats/markup.ts';
import { readFiles } from '../formats/read.ts';
import { backlog, markBackedUp } from './activity.ts';
import { makeBackup } from './backups.ts';
import { changeSettings, createCorpus, getCorpus, renameCorpus } from './corpora.ts';
import { database } from './database.ts';
import { moveDocuments, renameDocument } from './documents.ts';
import { deliver, recall } from './importing.ts';
import { createSearch } from './search.ts';
import { countProgress, listLabelled, listSummaries } from './summaries.ts';
import { deleteCorpus, deleteDocuments, purge, restore } from './trash.ts';

const labelled = () =>
  parseMarkup('# 金沢\n{葵}は[金沢]に住む。 | 葵 金沢:住む\n# 奈良\n{Ken}は金沢と[奈良]の本を読む。');
const titles = async (corpusId) => (await listSummaries(corpusId)).map(({ title }) => title);
const delivery = (documents, corpusId) => ({
  name: '新',
  createdAt: 1,
  settings: DEFAULT_SETTINGS,
  documents,
  corpusId,
});
const contents = async () => (await database.documents.toArray()).map(contentOf);

let corpusId;
let ids;
beforeEach(async () => {
  for (const table of database.tables) await table.clear();
  corpusId = await createCorpus('記事', [...labelled(), plainDocument('富山', '健は富山へ行った。')]);
  ids = await database.documents.toCollection().primaryKeys();
});

describe('undo', () => {
  test('takes back renaming, moving and settings', async () => {
    const other = await createCorpus('別');
    const undos = [
      await renameCorpus(corpusId, '新聞'),
      await renameDocument(ids[0], '北陸'),
      await moveDocuments([ids[0]], other),
      await changeSettings(corpusId, () => ({ threshold: 0.3 })),
    ];
    expect(await titles(other)).toEqual(['北陸']);
    expect(await listLabelled(corpusId)).toMatchObject([{ title: '奈良' }]);
    expect(await countProgress(other)).toEqual({ total: 1, done: 1 });
    for (const undo of undos.reverse()) await undo();
    expect(await titles(corpusId)).toEqual(['金沢', '奈良', '富山']);
    expect(await getCorpus(corpusId)).toMatchObject({ name: '記事', settings: { threshold: undefined } });
  });

  test('deleted documents come back in their places, and bring their corpus back', async () => {
    const before = await database.documents.toArray();
    await deleteDocuments([ids[1]]);
    await deleteCorpus(corpusId);
    await expect(getCorpus(corpusId)).rejects.toThrow('deleted');
    await restore((await database.trash.toArray())[0].id);
    expect(await database.documents.toArray()).toEqual(before);
    expect([await database.corpora.count(), await database.trash.count()]).toEqual([1, 0]);
  });

  test('purging a corpus leaves nothing of it, and all of the others', async () => {
    const other = await createCorpus('別', labelled());
    await deleteDocuments([ids[0]]);
    await deleteCorpus(corpusId);
    await purge((await database.trash.toArray())[1].id);
    for (const table of database.tables) {
      expect((await table.toArray()).filter((row) => row.corpusId === corpusId)).toEqual([]);
    }
    expect(await titles(other)).toHaveLength(2);
  });
});

describe('an import', () => {
  test('makes no copies, but keeps a text that a file repeats', async () => {
    const [first] = labelled();
    const [receipt] = await deliver([delivery([first, first], corpusId)]);
    expect([receipt.added.length, receipt.merged.length]).toEqual([1, 0]);
    expect((await deliver([delivery([first, first], corpusId)]))[0]).toMatchObject({ added: [], merged: [] });
  });

  test('adds two colleagues’ labels, and can be taken back and made again', async () => {
    const before = await contents();
    const [doc] = labelled();
    const theirs = {
      ...doc,
      judgements: [{ from: 0, to: 1, verdict: 'unrelated', annotator: 'ken' }],
      completions: [],
    };
    const others = { ...theirs, judgements: [{ ...theirs.judgements[0], annotator: 'ren' }] };
    const receipts = await deliver([
      delivery([theirs, plainDocument('新', '新しい本文')], corpusId),
      delivery([others], corpusId),
    ]);
    expect((await listSummaries(corpusId))[0]).toMatchObject({
      related: 0,
      annotators: { length: 3 },
      revision: 2,
    });
    const after = await contents();
    const redo = await recall(receipts);
    expect(await contents()).toEqual(before);
    await redo();
    expect(await contents()).toEqual(after);
  });

  test('that is cancelled half way leaves nothing', async () => {
    const many = Array.from({ length: 600 }, (_, index) => plainDocument('文', `本文${index}`));
    const cancel = () => {
      throw new Error('cancelled');
    };
    await expect(deliver([delivery(many)], cancel)).rejects.toThrow('cancelled');
    expect(
      await Promise.all([database.corpora.count(), database.documents.count(), database.summaries.count()]),
    ).toEqual([1, 3, 3]);
  });
});

test('search finds by text, name, relation word and state', async () => {
  const search = createSearch();
  const found = async (query) => (await search(corpusId, query)).map(({ title }) => title);
  expect(await found({ words: '金沢' })).toEqual(['金沢', '奈良']);
  expect(await found({ words: 'ｋｅｎ　本' })).toEqual(['奈良']);
  expect(await found({ words: '金沢', scope: 'name' })).toEqual(['金沢']);
  expect(await found({ words: '富山', scope: 'name' })).toEqual(['富山']);
  expect(await found({ words: '住む', scope: 'word' })).toEqual(['金沢']);
  expect(await found({ state: 'untouched' })).toEqual(['富山']);
  expect(await found({ state: 'done', annotator: 'ken' })).toEqual([]);
  await deleteDocuments([ids[0]]);
  expect(await found({ words: '金沢' })).toEqual(['奈良']);
});

test('a backup holds the corpus, and clears the backlog up to the moment that it was read', async () => {
  const { blob, covers } = await makeBackup();
  const { backups } = await readFiles([{ path: 'a', bytes: new Uint8Array(await blob.arrayBuffer()) }]);
  expect(backups).toMatchObject([{ name: '記事', settings: DEFAULT_SETTINGS, documents: await contents() }]);
  await renameDocument(ids[0], '北陸');
  await markBackedUp(covers);
  expect((await backlog()).changes).toBe(1);
});
