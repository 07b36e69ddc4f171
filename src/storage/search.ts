import type { DocumentSummary } from './database.ts';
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

/** Searches one corpus at a time, and keeps its texts in memory: a text never changes. */
export function createSearch(): (corpusId: number, query: Query) => Promise<DocumentSummary[]> {
  let cache = { corpusId: 0, texts: new Map<number, string>() };

  async function textsOf(corpusId: number, summaries: DocumentSummary[]): Promise<Map<number, string>> {
    if (cache.corpusId !== corpusId) cache = { corpusId, texts: new Map() };
    const { texts } = cache;
    const missing = summaries.filter(({ id }) => !texts.has(id)).map(({ id }) => id);
    while (missing.length > 0) {
      for (const { id, text } of await getDocuments(missing.splice(-1000))) texts.set(id, fold(text));
    }
    return texts;
  }

  return async (corpusId, { words = '', scope = 'text', state, annotator }) => {
    const summaries = (await listSummaries(corpusId)).filter(
      (summary) =>
        !state || (state === 'unsure' ? summary.unsure > 0 : stateOf(summary, annotator) === state),
    );
    const wanted = fold(words).split(/\s+/).filter(Boolean);
    if (wanted.length === 0) return summaries;

    const needsText = ({ names }: DocumentSummary) => scope === 'text' || (scope === 'name' && !names);
    const texts = await textsOf(corpusId, summaries.filter(needsText));
    return summaries.filter((summary) => {
      const listed = { text: [summary.title], name: summary.names ?? [], word: summary.relationWords }[scope];
      const places = [fold(listed.join('\n')), needsText(summary) ? (texts.get(summary.id) ?? '') : ''];
      return wanted.every((word) => places.some((place) => place.includes(word)));
    });
  };
}
