import { Dexie, type EntityTable } from 'dexie';
import type { CorpusSettings } from '../corpus/corpus.ts';
import type { CorpusDocument } from '../corpus/document.ts';

export interface StoredCorpus {
  id: number;
  name: string;
  createdAt: number;
  settings: CorpusSettings;
}

export interface StoredDocument extends CorpusDocument {
  /** Rises in the order of import, which is the order of a corpus. */
  id: number;
  corpusId: number;
  /** Rises with every edit, so that caches can tell what is stale. */
  revision: number;
}

class Database extends Dexie {
  declare corpora: EntityTable<StoredCorpus, 'id'>;
  declare documents: EntityTable<StoredDocument, 'id'>;

  constructor() {
    super('yukari', { chromeTransactionDurability: 'strict' });
    this.version(1).stores({ corpora: '++id', documents: '++id, corpusId' });
  }
}

export const database = new Database();
