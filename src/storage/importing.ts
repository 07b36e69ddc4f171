import type { CorpusDocument } from '../corpus/document.ts';
import { mergeDocuments } from '../corpus/merge.ts';
import { applyPatch, invertPatch, type Patch } from '../corpus/patch.ts';
import type { CorpusHeading } from '../formats/backup.ts';
import { hashText } from '../language/weights.ts';
import { getCorpus, setModel } from './corpora.ts';
import { database, type DocumentSummary, type StoredDocument } from './database.ts';
import { appendDocuments, getDocuments, type Undo } from './documents.ts';
import { saveRevisions } from './edits.ts';
import { listSummaries } from './summaries.ts';
import { deleteCorpus, deleteDocuments } from './trash.ts';

/** Documents on their way into the corpus `corpusId`, or without one into a new corpus. */
export interface Delivery extends CorpusHeading {
  documents: CorpusDocument[];
  corpusId?: number;
}

/** What a delivery did, as plain data. */
export interface Receipt {
  corpusId: number;
  isNew: boolean;
  added: number[];
  /** The documents that were there already and gained labels. */
  merged: { documentId: number; patch: Patch }[];
}

const BATCH = 500;

/**
 * Stores all of the deliveries or none. A text that its corpus already has is merged, not copied.
 * `onStep` may throw to cancel.
 */
export function deliver(deliveries: Delivery[], onStep?: (fraction: number) => void): Promise<Receipt[]> {
  const total = deliveries.reduce((sum, { documents }) => sum + documents.length, 0);
  return database.write(async () => {
    const receipts: Receipt[] = [];
    let stored = 0;
    for (const delivery of deliveries) {
      const corpusId = delivery.corpusId ?? (await addCorpus(delivery));
      await getCorpus(corpusId);
      const receipt: Receipt = { corpusId, isNew: delivery.corpusId === undefined, added: [], merged: [] };
      const take = textMatcher(await listSummaries(corpusId));
      for (let first = 0; first < delivery.documents.length; first += BATCH) {
        const batch = delivery.documents.slice(first, first + BATCH);
        await storeBatch(batch, batch.map(take), receipt);
        stored += batch.length;
        onStep?.(stored / total);
      }
      receipts.push(receipt);
    }
    return receipts;
  });
}

async function addCorpus({ name, createdAt, settings, model }: CorpusHeading): Promise<number> {
  const id = await database.corpora.add({ name, createdAt, settings });
  if (model) await setModel(id, model);
  return id;
}

async function storeBatch(
  batch: CorpusDocument[],
  matches: (number | undefined)[],
  receipt: Receipt,
): Promise<void> {
  const rows = await getDocuments(matches.filter((id) => id !== undefined));
  const rowOf = new Map<number | undefined, StoredDocument>(rows.map((row) => [row.id, row]));
  const fresh = batch.filter(({ text }, index) => rowOf.get(matches[index])?.text !== text);
  const revisions = batch.flatMap((incoming, index) => {
    const row = rowOf.get(matches[index]);
    const change = (doc: CorpusDocument) => mergeDocuments(doc, incoming);
    return row?.text === incoming.text ? { documentId: row.id, change } : [];
  });
  if (fresh.length > 0) receipt.added.push(...(await appendDocuments(receipt.corpusId, fresh)));
  for (const { doc, patch } of await saveRevisions(revisions))
    receipt.merged.push({ documentId: doc.id, patch });
}

/** Gives each text the id of a document that appears to have it, and no id twice. */
function textMatcher(summaries: DocumentSummary[]): (doc: CorpusDocument) => number | undefined {
  const unused = Map.groupBy(summaries.toReversed(), ({ length, textHash }) => `${length} ${textHash}`);
  return ({ text }) =>
    unused.size > 0 ? unused.get(`${text.length} ${hashText(text)}`)?.pop()?.id : undefined;
}

/** For each corpus, how many of these texts it holds already. */
export async function countPresent(documents: CorpusDocument[]): Promise<Map<number, number>> {
  const counts = new Map<number, number>();
  for (const corpusId of await database.corpora.toCollection().primaryKeys()) {
    const take = textMatcher(await listSummaries(corpusId));
    counts.set(corpusId, documents.filter((doc) => take(doc) !== undefined).length);
  }
  return counts;
}

/** Takes deliveries back, into the trash, and resolves to the way to make them again. */
export function recall(receipts: Receipt[]): Promise<Undo> {
  // Two colleagues' files can each have changed one document, so their patches are undone newest first.
  async function replay(ordered: Receipt[], direct: (patch: Patch) => Patch): Promise<void> {
    for (const { merged } of ordered) {
      await saveRevisions(
        merged.map(({ documentId, patch }) => ({
          documentId,
          change: (doc) => applyPatch(doc, direct(patch)),
        })),
      );
    }
  }
  return database.write(async () => {
    await replay(receipts.toReversed(), invertPatch);
    const restorers: Undo[] = [];
    for (const { corpusId, isNew, added } of receipts) {
      if (isNew) restorers.push(await deleteCorpus(corpusId));
      else if (added.length > 0) restorers.push(await deleteDocuments(added));
    }
    return () =>
      database.write(async () => {
        for (const restore of restorers) await restore();
        await replay(receipts, (patch) => patch);
      });
  });
}
