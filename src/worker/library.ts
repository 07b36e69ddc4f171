import { LRUCache } from 'lru-cache';
import { DEFAULT_SETTINGS, type CorpusSettings } from '../corpus/corpus.ts';
import type { AnnotatedText } from '../corpus/document.ts';
import { checkDocumentLength } from '../formats/limits.ts';
import type { Analysis } from '../language/analysis.ts';
import { getCorpus } from '../storage/corpora.ts';
import { database, type StoredCorpus, type StoredDocument } from '../storage/database.ts';
import { gone } from '../storage/documents.ts';
import { loadModels, type Models } from './models.ts';
import { createPacer } from './pacer.ts';

/** A stored document, or a text that belongs to no corpus. */
export type Source = { documentId: number } | { text: string };

export interface AnalyzedDocument {
  doc: StoredDocument;
  /** The same object for as long as nothing that it rests on changes, so it can key a WeakMap. */
  analysis: Analysis;
}

/** Analyses are kept for this many characters of text, about 4,000 news articles. */
const CACHED_CHARACTERS = 2_000_000;
/** Documents are read from the database this many at a time. */
const BATCH = 100;

/**
 * The engine's models, and its way to stored documents and their analyses. The cache lives and dies with
 * the worker, so it never holds the work of another version of the models.
 */
export class Library {
  /** Told how much of the models has arrived. */
  onProgress?: (fraction: number) => void;
  #models?: Promise<Models>;
  readonly #cache = new LRUCache<number | 'loose', { basis: string; analysis: Analysis }>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ analysis }) => Math.min(analysis.text.length + 1, CACHED_CHARACTERS),
  });

  /** Loads them once; after a failure, the next call tries again. */
  models(): Promise<Models> {
    this.#models ??= loadModels((fraction) => this.onProgress?.(fraction)).catch((error: unknown) => {
      this.#models = undefined;
      throw error;
    });
    return this.#models;
  }

  async document(id: number): Promise<AnalyzedDocument & { corpus: StoredCorpus }> {
    const doc = await database.documents.get(id);
    if (!doc) throw gone();
    const corpus = await getCorpus(doc.corpusId);
    return { doc, corpus, analysis: await this.analyze(doc, corpus.settings) };
  }

  async analysis(source: Source): Promise<Analysis> {
    if ('documentId' in source) return (await this.document(source.documentId)).analysis;
    checkDocumentLength(source.text.length);
    return this.analyze(source, DEFAULT_SETTINGS);
  }

  /** The given documents of a corpus, or all, in order. Other calls get their turn in between. */
  async *documents(
    corpus: StoredCorpus,
    signal?: AbortSignal,
    ids?: number[],
  ): AsyncGenerator<AnalyzedDocument & { fraction: number }> {
    const pace = createPacer(signal);
    const wanted = ids ?? (await database.documents.where({ corpusId: corpus.id }).primaryKeys());
    for (let first = 0; first < wanted.length; first += BATCH) {
      const batch = await database.documents.bulkGet(wanted.slice(first, first + BATCH));
      for (const [index, doc] of batch.entries()) {
        await pace();
        const fraction = (first + index + 1) / wanted.length;
        if (doc) yield { doc, analysis: await this.analyze(doc, corpus.settings), fraction };
      }
    }
  }

  /** A judgement changes nothing that an analysis rests on, so it costs no new one. */
  async analyze(doc: AnnotatedText & { id?: number }, { dictionary }: CorpusSettings): Promise<Analysis> {
    const { analyzer } = await this.models();
    const key = doc.id ?? 'loose';
    const basis = JSON.stringify([doc.mentions ?? dictionary, doc.sentences, doc.phrases, doc.corrections]);
    const cached = this.#cache.get(key);
    if (cached?.basis === basis && cached.analysis.text === doc.text) return cached.analysis;
    const analysis = analyzer.analyze(doc, dictionary);
    this.#cache.set(key, { basis, analysis });
    return analysis;
  }
}
