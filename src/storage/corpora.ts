import { DEFAULT_SETTINGS, type CorpusSettings } from '../corpus/corpus.ts';
import type { CorpusDocument } from '../corpus/document.ts';
import type { ModelFile } from '../formats/backup.ts';
import { countChanges } from './activity.ts';
import { database, type StoredCorpus } from './database.ts';
import { appendDocuments, gone, type Undo } from './documents.ts';

/** Resolves to its id. */
export function createCorpus(
  name: string,
  documents: CorpusDocument[] = [],
  settings: CorpusSettings = DEFAULT_SETTINGS,
): Promise<number> {
  return database.write(async () => {
    const id = await database.corpora.add({ name, settings, createdAt: Date.now() });
    await appendDocuments(id, documents);
    return id;
  });
}

export async function getCorpus(id: number): Promise<StoredCorpus> {
  const corpus = await database.corpora.get(id);
  if (!corpus) throw gone();
  return corpus;
}

async function putCorpus(corpus: StoredCorpus): Promise<void> {
  await database.corpora.put(corpus);
  await countChanges(corpus.id);
}

export function renameCorpus(id: number, name: string): Promise<Undo> {
  return database.write(async () => {
    const corpus = await getCorpus(id);
    await putCorpus({ ...corpus, name });
    return () => renameCorpus(id, corpus.name);
  });
}

/** `change` sees the settings as they are now, and returns those to change. Undo touches no others. */
export function changeSettings(
  id: number,
  change: (settings: CorpusSettings) => Partial<CorpusSettings>,
): Promise<Undo> {
  return database.write(async () => {
    const corpus = await getCorpus(id);
    const changed = change(corpus.settings);
    await putCorpus({ ...corpus, settings: { ...corpus.settings, ...changed } });
    const before = new Map<string, unknown>(Object.entries(corpus.settings));
    return () =>
      changeSettings(id, () => Object.fromEntries(Object.keys(changed).map((key) => [key, before.get(key)])));
  });
}

/** The file of the corpus's own detector; undefined when it uses the shipped one. */
export async function getModel({ id, model }: StoredCorpus): Promise<ModelFile | undefined> {
  const row = await database.models.get(id);
  return model && row && { name: model.name, bytes: row.bytes };
}

/** Without a file, the corpus goes back to the shipped detector. */
export function setModel(id: number, file?: ModelFile): Promise<Undo> {
  return database.write(async () => {
    const corpus = await getCorpus(id);
    const before = await getModel(corpus);
    await (file ? database.models.put({ corpusId: id, bytes: file.bytes }) : database.models.delete(id));
    await putCorpus({ ...corpus, model: file && { name: file.name, loadedAt: Date.now() } });
    return () => setModel(id, before);
  });
}
