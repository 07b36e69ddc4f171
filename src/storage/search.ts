import { database, type DocumentSummary } from './database.ts';
import { getDocuments } from './documents.ts';
import { listSummaries, stateOf, type DocumentState } from './summaries.ts';

export interface Query {
  /** Every word must occur. Width and letter case make no difference. */
  words?: string;
  /** `text` takes in the title. A document that has no mentions yet has its text searched for names. */
  scope?: 'text' | 'name' | 'word';
  state?: DocumentState | 'unsure';
  /** Whose state; anyone's when absent. */
  annotator?: string;
}

const fold = (text: string): string => text.normalize('NFKC').toLowerCase();

interface Cache {
  corpusId: number;
  /** Folded. A text never changes, so none goes stale. */
  texts: Map<number, string>;
  listed?: { changes?: number; summaries: DocumentSummary[] };
}

async function summariesIn(cache: Cache): Promise<DocumentSummary[]> {
  const changes = (await database.activity.get(cache.corpusId))?.changes;
  if (!cache.listed || cache.listed.changes !== changes) {
    cache.listed = { changes, summaries: await listSummaries(cache.corpusId) };
  }
  return cache.listed.summaries;
}

async function textsIn({ texts }: Cache, summaries: DocumentSummary[]): Promise<Map<number, string>> {
  const missing = summaries.filter(({ id }) => !texts.has(id)).map(({ id }) => id);
  while (missing.length > 0) {
    for (const { id, text } of await getDocuments(missing.splice(-1000))) texts.set(id, fold(text));
  }
  return texts;
}

/** Keeps what it has read of the last corpus in memory, so that only the first search waits for the disk. */
export function createSearch(): (corpusId: number, query: Query) => Promise<DocumentSummary[]> {
  let last: Cache | undefined;
  return async (corpusId, { words = '', scope = 'text', state, annotator }) => {
    const cache = last?.corpusId === corpusId ? last : (last = { corpusId, texts: new Map() });
    const summaries = (await summariesIn(cache)).filter(
      (summary) =>
        !state || (state === 'unsure' ? summary.unsure > 0 : stateOf(summary, annotator) === state),
    );
    const wanted = fold(words).split(/\s+/).filter(Boolean);
    if (wanted.length === 0) return summaries;

    const needsText = ({ names }: DocumentSummary) => scope === 'text' || (scope === 'name' && !names);
    const texts = await textsIn(cache, summaries.filter(needsText));
    return summaries.filter((summary) => {
      const listed = { text: [summary.title], name: summary.names ?? [], word: summary.relationWords }[scope];
      const places = [fold(listed.join('\n')), needsText(summary) ? (texts.get(summary.id) ?? '') : ''];
      return wanted.every((word) => places.some((place) => place.includes(word)));
    });
  };
}
