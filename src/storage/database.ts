import { Dexie, type EntityTable, type Table } from 'dexie';
import type { CorpusSettings } from '../corpus/corpus.ts';
import type { CorpusDocument } from '../corpus/document.ts';
import { explainFailure, newerDatabase } from './failures.ts';

// Version 1 of what users store. A later release adds a version with an upgrade, and never edits this one.

export interface StoredCorpus {
  id: number;
  name: string;
  createdAt: number;
  settings: CorpusSettings;
  /** Present when the corpus uses a detector of its own, whose file is in `models`. */
  model?: { name: string; loadedAt: number };
}

export interface StoredDocument extends CorpusDocument {
  /** Rises in the order of import, which is the order of a corpus. It is never used again. */
  id: number;
  corpusId: number;
  /** Rises with every edit, so that caches can tell what is stale. */
  revision: number;
}

/** What lists and searches need of a document. It is written in the same transaction, under the same id. */
export interface DocumentSummary {
  id: number;
  corpusId: number;
  revision: number;
  title: string;
  opening: string;
  length: number;
  textHash: number;
  /** Its distinct names, or undefined while only the tagger knows them. */
  names?: string[];
  relationWords: string[];
  /** Pairs of entities, by the verdict of all annotators together. */
  related: number;
  unsure: number;
  /** Everyone with a judgement or a completion. */
  annotators: string[];
  /** The corpus's id again, but only when there are annotators: an index leaves out rows without its key. */
  labelledIn?: number;
  /** A `doneKey` for each annotator who has marked it done. */
  doneBy: string[];
}

/** Counts the changes to a corpus. It has a row of its own so that an edit wakes no query of corpora. */
export interface Activity {
  corpusId: number;
  changes: number;
  /** The count at the last backup. */
  backedUp: number;
  backedUpAt?: number;
}

/** A deleted corpus, whose documents stay where they are, or documents deleted from one. */
export interface Discarded {
  id: number;
  corpusId: number;
  deletedAt: number;
  /** The corpus's name, or the first document's title. */
  name: string;
  documents: number;
  corpus?: StoredCorpus;
}

const VERSION = 1;

class Database extends Dexie {
  declare corpora: EntityTable<StoredCorpus, 'id'>;
  declare documents: EntityTable<StoredDocument, 'id'>;
  declare summaries: Table<DocumentSummary, number>;
  declare activity: Table<Activity, number>;
  declare models: Table<{ corpusId: number; bytes: Uint8Array }, number>;
  declare trash: EntityTable<Discarded, 'id'>;
  declare trashedDocuments: Table<StoredDocument & { trashId: number }, number>;
  declare backupFiles: Table<{ handle: FileSystemFileHandle }, string>;

  constructor() {
    super('yukari', { chromeTransactionDurability: 'strict' });
    this.version(VERSION).stores({
      corpora: '++id',
      documents: '++id, corpusId',
      summaries: 'id, corpusId, labelledIn, *doneBy',
      activity: 'corpusId',
      models: 'corpusId',
      runs: '++id, corpusId',
      trash: '++id, corpusId',
      trashedDocuments: 'id, trashId, corpusId',
      backupFiles: '',
    });
    // Dexie would open a later release's database, and this one's writes could damage it.
    this.on(
      'ready',
      () => this.backendDB().version >= (VERSION + 1) * 10 && Promise.reject(newerDatabase()),
      true,
    );
  }

  /** Commits all of `work` or none. It may await nothing but the database. */
  write<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transaction('rw', this.tables, work).catch((error: unknown) =>
      Promise.reject(explainFailure(error)),
    );
  }
}

export const database = new Database();
