import type { Items } from './counts.ts';
import type { ExperimentSettings, Model } from './settings.ts';

/** What the labels say of a mention pair. */
export const UNRELATED = 0;
export const RELATED = 1;
/** Its entities are related at other mentions: it is scored, but neither trained on nor counted as a mention pair. */
export const SPARE = 2;

/** The candidate pairs of a corpus, column by column, document after document. */
export interface PairColumns {
  /** The index of each pair's document. */
  doc: Int32Array;
  label: Uint8Array;
  intra: Uint8Array;
  /** Mention ids. */
  antecedent: Int32Array;
  following: Int32Array;
  /** Numbers the pairs of entities within a document from 0, in order of first appearance. */
  entityPair: Int32Array;
  wordDistance: Int32Array;
  /** An index into `CAUSES`. */
  cause: Uint8Array;
}

export interface RunDocument {
  id: number;
  /** Shared by documents with equal texts. */
  text: number;
  fold: number;
}

/** One cross-validation: every score in it comes from a model that saw nothing of the pair's text. */
export interface Run {
  /** With the number of folds that the corpus allowed. */
  settings: ExperimentSettings;
  documents: RunDocument[];
  pairs: PairColumns;
  /** A score for each pair, or NaN until its fold is trained. WD's is the word distance, negated. */
  scores: Partial<Record<Model, Float32Array>>;
  thresholds: Record<Model, number>;
}

export const UNITS = ['mention', 'entity'] as const;
export type Unit = (typeof UNITS)[number];

/** The pairs of a run as they are counted. */
export interface View {
  items: Items;
  /** The item that each pair belongs to, or -1. */
  itemOf: Int32Array;
}

/**
 * By mention, each pair that is not spare is an item. By entity, the pairs of two entities are one item,
 * which is intra-sentential when any of them is.
 */
export function viewOf(pairs: PairColumns, unit: Unit): View {
  const itemOf = new Int32Array(pairs.doc.length);
  let size = 0;
  let firstOfDocument = 0;
  pairs.doc.forEach((doc, pair) => {
    if (doc !== pairs.doc[pair - 1]) firstOfDocument = size;
    if (unit === 'entity') itemOf[pair] = firstOfDocument + pairs.entityPair[pair];
    else itemOf[pair] = pairs.label[pair] === SPARE ? -1 : size;
    size = Math.max(size, itemOf[pair] + 1);
  });

  const items = { doc: new Int32Array(size), related: new Uint8Array(size), intra: new Uint8Array(size) };
  itemOf.forEach((item, pair) => {
    if (item < 0) return;
    items.doc[item] = pairs.doc[pair];
    if (pairs.label[pair] !== UNRELATED) items.related[item] = 1;
    items.intra[item] |= pairs.intra[pair];
  });
  return { items, itemOf };
}

/** An item scores what its best pair does. */
export function itemScores({ items, itemOf }: View, scores: Float32Array): Float32Array {
  const best = new Float32Array(items.doc.length).fill(-Infinity);
  itemOf.forEach((item, pair) => {
    if (item >= 0) best[item] = Math.max(best[item], scores[pair]);
  });
  return best;
}
