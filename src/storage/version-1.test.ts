// The files in fixtures/version-1 are what the first release wrote. They are never made again.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadAsset } from '../cli/assets.ts';
import { PERSON_LOCATION } from '../corpus/entity-types.ts';
import { parseMarkup } from '../formats/markup.ts';
import { readFiles } from '../formats/read.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { detect, detectorOf } from '../relations/detector.ts';
import { readModel } from '../relations/model-file.ts';
import { makeBackup } from './backups.ts';
import { database } from './database.ts';
import { createSearch } from './search.ts';
import { countProgress } from './summaries.ts';
import { restore } from './trash.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/version-1/${name}`, import.meta.url));
const backupsIn = async (bytes) => (await readFiles([{ path: 'backup', bytes }])).backups;

/** Lays a dump down with IndexedDB's own calls, as an earlier or a later release left it. */
async function install({ name, version, stores }) {
  await database.delete({ disableAutoOpen: false });
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name: storeName, indexes, rows, ...options } of stores) {
      const store = request.result.createObjectStore(storeName, options);
      for (const { name: indexName, keyPath, multiEntry } of indexes)
        store.createIndex(indexName, keyPath, { multiEntry });
      for (const row of rows) store.add(row);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

const dump = JSON.parse(String(fixture('database.json')), (key, value) =>
  key === 'bytes' ? new TextEncoder().encode(value) : value,
);

test('a version-1 backup opens with all that it holds', async () => {
  const [{ name, settings, model, documents }] = await backupsIn(fixture('backup.yukari'));
  expect([name, model.name, settings.dictionary]).toEqual([
    '北陸',
    'model.json',
    [{ name: '𠮷田', type: 'PERSON' }],
  ]);
  const stored = dump.stores
    .find((store) => store.name === 'documents')
    .rows.filter(({ corpusId }) => corpusId === 1);
  expect(documents).toMatchObject(
    stored.map(({ id: _id, corpusId: _corpus, revision: _revision, ...content }) => content),
  );
});

test('a version-1 database opens, with its trash', async () => {
  await install(dump);
  const { blob } = await makeBackup();
  expect(await backupsIn(new Uint8Array(await blob.arrayBuffer()))).toEqual(
    await backupsIn(fixture('backup.yukari')),
  );
  expect(await createSearch()(1, { words: '住む', scope: 'word' })).toMatchObject([{ title: '金沢' }]);
  for (const { id } of await database.trash.toArray()) await restore(id);
  expect([await countProgress(1, 'aoi'), await countProgress(2)]).toEqual([
    { total: 3, done: 1 },
    { total: 1, done: 0 },
  ]);
});

test('a version-1 model still tells its pairs apart', async () => {
  const analyzer = await loadAnalyzer(loadAsset);
  const [doc] = parseMarkup('{翼}は[仙台]に住む。{楓}の本は[松江]で売れた。');
  const pairs = detect(detectorOf(readModel(fixture('model.json'))), analyzer.analyze(doc), PERSON_LOCATION);
  expect(pairs.filter(({ related }) => related)).toMatchObject([
    { antecedent: { id: 0 }, following: { id: 1 } },
  ]);
});

test('the database of a newer release is refused, and left as it is', async () => {
  await install({ ...dump, version: 990 });
  await expect(database.write(() => database.corpora.clear())).rejects.toThrow('newer Yukari');
  expect(await indexedDB.databases()).toContainEqual({ name: 'yukari', version: 990 });
});
