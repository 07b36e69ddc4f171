import { DEFAULT_SETTINGS } from '../corpus/corpus.ts';
import {
  BACKUP_END,
  BACKUP_START,
  backupCorpusLine,
  backupDocumentLine,
  backupLines,
} from '../formats/backup.ts';
import { gzipText } from '../formats/pack.ts';
import { getCorpus, getModel } from './corpora.ts';
import { database, type Activity, type StoredDocument } from './database.ts';
import { documentPages } from './documents.ts';

interface BackupOptions {
  /** All corpora when absent. */
  corpusIds?: number[];
  /** Adds edits that could not be saved to a stored row. */
  overlay?: (row: StoredDocument) => StoredDocument;
  /** May throw to cancel. */
  onStep?: (fraction: number) => void;
}

/** The file, and the activity that it covers, for `markBackedUp` once it is safely written. */
export async function makeBackup(options: BackupOptions = {}): Promise<{ blob: Blob; covers: Activity[] }> {
  const corpusIds = options.corpusIds ?? (await database.corpora.toCollection().primaryKeys());
  const covers = (await database.activity.bulkGet(corpusIds)).filter((activity) => activity !== undefined);
  return { blob: await gzipText(backupText(corpusIds, options)), covers };
}

async function* backupText(corpusIds: number[], { overlay = (row) => row, onStep }: BackupOptions) {
  const total = await database.documents.where('corpusId').anyOf(corpusIds).count();
  let written = 0;
  yield BACKUP_START;
  for (const id of corpusIds) {
    const corpus = await getCorpus(id);
    yield backupCorpusLine({ ...corpus, model: await getModel(corpus) });
    for await (const page of documentPages(id)) {
      yield page.map((row) => backupDocumentLine(overlay(row))).join('');
      written += page.length;
      onStep?.(written / total);
    }
  }
  yield BACKUP_END;
}

/** A backup of documents that are only in memory, for when the database cannot be read. */
export function backUpFromMemory(name: string, documents: StoredDocument[]): Promise<Blob> {
  return gzipText(backupLines([{ name, createdAt: Date.now(), settings: DEFAULT_SETTINGS, documents }]));
}
