import type { CorpusDocument } from '../corpus/document.ts';
import { InputError } from '../corpus/input-error.ts';
import { contentOf } from '../formats/backup.ts';
import { countChanges } from './activity.ts';
import { database, type StoredDocument } from './database.ts';
import { summaryOf } from './summaries.ts';

/** Takes a change back. */
export type Undo = () => Promise<unknown>;

/** The one way to change stored documents, inside `database.write`: it keeps their summaries in step. */
export async function putDocuments(rows: StoredDocument[]): Promise<void> {
  await database.documents.bulkPut(rows);
  await database.summaries.bulkPut(rows.map(summaryOf));
  for (const corpusId of new Set(rows.map((row) => row.corpusId))) await countChanges(corpusId);
}

/** Appends to a corpus, inside `database.write`. Resolves to the new ids. */
export async function appendDocuments(corpusId: number, documents: CorpusDocument[]): Promise<number[]> {
  const rows = documents.map((doc) => ({ ...contentOf(doc), corpusId, revision: 0 }));
  const ids = await database.documents.bulkAdd(rows, { allKeys: true });
  await database.summaries.bulkAdd(rows.map((row, index) => summaryOf({ ...row, id: ids[index] })));
  await countChanges(corpusId);
  return ids;
}

export async function getDocuments(ids: readonly number[]): Promise<StoredDocument[]> {
  return (await database.documents.bulkGet([...ids])).filter((row) => row !== undefined);
}

const PAGE_SIZE = 500;

/** A corpus in order, a page at a time, so that it is never in memory whole. */
export async function* documentPages(corpusId: number): AsyncGenerator<StoredDocument[]> {
  const ids = await database.documents.where({ corpusId }).primaryKeys();
  for (let first = 0; first < ids.length; first += PAGE_SIZE) {
    yield await getDocuments(ids.slice(first, first + PAGE_SIZE));
  }
}

export function renameDocument(id: number, title: string): Promise<Undo> {
  return database.write(async () => {
    const row = await database.documents.get(id);
    if (!row) throw gone();
    await putDocuments([{ ...row, title, revision: row.revision + 1 }]);
    return () => renameDocument(id, row.title);
  });
}

/** Documents keep their ids, and so stand in the other corpus in the order of their import. */
export function moveDocuments(ids: readonly number[], corpusId: number): Promise<Undo> {
  return relocate(new Map(ids.map((id) => [id, corpusId])));
}

function relocate(destinations: Map<number, number>): Promise<Undo> {
  return database.write(async () => {
    const corpora = await database.corpora.bulkGet([...new Set(destinations.values())]);
    if (corpora.includes(undefined)) throw gone();
    const rows = await getDocuments([...destinations.keys()]);
    const origins = new Map(rows.map(({ id, corpusId }) => [id, corpusId]));
    await putDocuments(
      rows.map((row) => ({
        ...row,
        corpusId: destinations.get(row.id) ?? row.corpusId,
        revision: row.revision + 1,
      })),
    );
    for (const corpusId of new Set(origins.values())) await countChanges(corpusId);
    return () => relocate(origins);
  });
}

export function gone(): InputError {
  return new InputError({
    en: 'That corpus or document has been deleted. Restore it from the trash first.',
    ja: 'そのコーパスまたは文書は削除されています。先にごみ箱から元に戻してください。',
  });
}
