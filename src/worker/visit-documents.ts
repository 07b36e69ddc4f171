import type { StoredDocument } from '../storage/database.ts';
import { getDocuments } from '../storage/documents.ts';
import { throttled, type OnProgress } from './experiments/progress.ts';
import { createPacer } from './pacer.ts';

const BATCH = 100;

/** Reads documents in the given order as a job that shares its worker. It analyses none. */
export async function visitDocuments(
  ids: readonly number[],
  visit: (doc: StoredDocument) => void | Promise<void>,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<void> {
  const pace = createPacer(signal);
  const report = throttled(onProgress);
  for (let first = 0; first < ids.length; first += BATCH) {
    for (const [index, doc] of (await getDocuments(ids.slice(first, first + BATCH))).entries()) {
      await pace();
      await visit(doc);
      report(() => ({ stage: 'reading', fraction: (first + index + 1) / ids.length }));
    }
  }
}
