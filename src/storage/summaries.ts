import type { Judgement } from '../corpus/document.ts';
import { pairKey } from '../corpus/labels.ts';
import { textOf } from '../corpus/span.ts';
import { agreedJudgements } from '../formats/agreed.ts';
import { hashText } from '../language/weights.ts';
import { database, type DocumentSummary, type StoredDocument } from './database.ts';

/** The key under which `summaries.where('doneBy')` finds an annotator's finished documents in a corpus. */
export const doneKey = (corpusId: number, annotator: string): string => `${corpusId}/${annotator}`;

export const listSummaries = (corpusId: number): Promise<DocumentSummary[]> =>
  database.summaries.where({ corpusId }).toArray();

/** Those with any judgement or completion, without reading the others. */
export const listLabelled = (corpusId: number): Promise<DocumentSummary[]> =>
  database.summaries.where({ labelledIn: corpusId }).toArray();

const distinct = (items: string[]): string[] => [...new Set(items)];

export function summaryOf(doc: StoredDocument): DocumentSummary {
  const { id, corpusId, revision, title, text, mentions, judgements, completions } = doc;
  const { related, unsure } = agreedJudgements(doc);
  const entityOf = new Map(mentions?.map((mention) => [mention.id, mention.entity]));
  const countPairs = (agreed: Judgement[]) =>
    new Set(agreed.map(({ from, to }) => pairKey(entityOf.get(from) ?? from, entityOf.get(to) ?? to))).size;
  return {
    id,
    corpusId,
    revision,
    title,
    opening: /\S[^]{0,79}/u.exec(text)?.[0].replace(/\s+/g, ' ') ?? '',
    length: text.length,
    textHash: hashText(text),
    names: mentions && distinct(mentions.map((mention) => textOf(text, mention))),
    relationWords: distinct(
      judgements.flatMap(({ word, type }) => [
        ...(word ? [textOf(text, word)] : []),
        ...(type ? [type] : []),
      ]),
    ),
    related: countPairs(related),
    unsure: countPairs(unsure),
    annotators: distinct([...judgements, ...completions].map(({ annotator }) => annotator)),
    labelledIn: judgements.length + completions.length > 0 ? corpusId : undefined,
    doneBy: distinct(completions.map(({ annotator }) => doneKey(corpusId, annotator))),
  };
}

export type DocumentState = 'untouched' | 'started' | 'done';

/** For one annotator, or for anyone at all. */
export function stateOf(
  { corpusId, doneBy, annotators }: DocumentSummary,
  annotator?: string,
): DocumentState {
  if (annotator === undefined ? doneBy.length > 0 : doneBy.includes(doneKey(corpusId, annotator)))
    return 'done';
  return (annotator === undefined ? annotators.length > 0 : annotators.includes(annotator))
    ? 'started'
    : 'untouched';
}

/** Read from the indexes alone, so it is cheap enough for a live query. */
export async function countProgress(
  corpusId: number,
  annotator?: string,
): Promise<{ total: number; done: number }> {
  const doneBy = database.summaries.where('doneBy');
  const finished =
    annotator === undefined
      ? doneBy.startsWith(doneKey(corpusId, ''))
      : doneBy.equals(doneKey(corpusId, annotator));
  const [total, ids] = await Promise.all([
    database.documents.where({ corpusId }).count(),
    finished.primaryKeys(),
  ]);
  return { total, done: new Set(ids).size };
}
