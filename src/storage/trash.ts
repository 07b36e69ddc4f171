import { countChanges } from './activity.ts';
import { getCorpus } from './corpora.ts';
import { database } from './database.ts';
import { getDocuments, gone, putDocuments, type Undo } from './documents.ts';

// What is deleted stays in the trash, across reloads, until the user removes it for good.

export function deleteCorpus(corpusId: number): Promise<Undo> {
  return database.write(async () => {
    const corpus = await getCorpus(corpusId);
    const documents = await database.documents.where({ corpusId }).count();
    await database.corpora.delete(corpusId);
    const id = await database.trash.add({
      corpusId,
      corpus,
      name: corpus.name,
      documents,
      deletedAt: Date.now(),
    });
    return () => restore(id);
  });
}

/** The documents must be of one corpus. */
export function deleteDocuments(ids: readonly number[]): Promise<Undo> {
  return database.write(async () => {
    const rows = await getDocuments(ids);
    if (rows.length === 0) throw gone();
    const [{ corpusId, title }] = rows;
    const trashId = await database.trash.add({
      corpusId,
      name: title,
      documents: rows.length,
      deletedAt: Date.now(),
    });
    await database.trashedDocuments.bulkAdd(rows.map((row) => ({ ...row, trashId })));
    await database.documents.bulkDelete([...ids]);
    await database.summaries.bulkDelete([...ids]);
    await countChanges(corpusId);
    return () => restore(trashId);
  });
}

/** Puts back an item of the trash under its old ids. Documents bring their corpus back with them. */
export function restore(trashId: number): Promise<void> {
  return database.write(async () => {
    const item = await database.trash.get(trashId);
    if (!item) throw gone();
    for (const { id, corpus } of await database.trash.where({ corpusId: item.corpusId }).toArray()) {
      if (!corpus) continue;
      await database.corpora.add(corpus);
      await database.trash.delete(id);
    }
    const rows = await database.trashedDocuments.where({ trashId }).toArray();
    await putDocuments(rows.map(({ trashId: _, ...row }) => row));
    await database.trashedDocuments.bulkDelete(rows.map(({ id }) => id));
    await database.trash.delete(trashId);
  });
}

/** Removes an item of the trash for good, which frees its space. */
export function purge(trashId: number): Promise<void> {
  return database.write(async () => {
    const item = await database.trash.get(trashId);
    if (item?.corpus) {
      const owned = database.tables.filter(({ schema }) =>
        [schema.primKey, ...schema.indexes].some(isCorpusId),
      );
      for (const table of owned)
        await table.bulkDelete(await table.where({ corpusId: item.corpusId }).primaryKeys());
    }
    await database.trashedDocuments.where({ trashId }).delete();
    await database.trash.delete(trashId);
  });
}

const isCorpusId = ({ name }: { name: string }) => name === 'corpusId';
