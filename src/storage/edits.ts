import type { Authored, CorpusDocument } from '../corpus/document.ts';
import { applyEdits } from '../corpus/edit.ts';
import { EditConflict, fixBasis, patchBetween, type Basis, type Patch } from '../corpus/patch.ts';
import { database, type StoredDocument } from './database.ts';
import { putDocuments } from './documents.ts';

/** A change to one document. `change` is pure, and may be called more than once. */
export interface Revision {
  documentId: number;
  basis?: Basis;
  change: (doc: CorpusDocument) => CorpusDocument;
}

export interface Revised {
  doc: StoredDocument;
  /** What the change did. The fixing of the basis is no part of it, and is never undone. */
  patch: Patch;
}

export function revise(stored: StoredDocument, { basis, change }: Revision): Revised {
  const before = fixBasis(stored, basis);
  const after = change(before);
  return { doc: { ...before, ...after }, patch: patchBetween(before, after) };
}

/**
 * Applies each revision to the row as it is now, so that another tab's work is kept. All are saved or
 * none, and the promise resolves after the commit. Give at most one revision for a document.
 */
export function saveRevisions(revisions: readonly Revision[]): Promise<Revised[]> {
  return database.write(async () => {
    const rows = await database.documents.bulkGet(revisions.map(({ documentId }) => documentId));
    const changed = rows.flatMap((row, index) => {
      if (!row) throw new EditConflict();
      const { doc, patch } = revise(row, revisions[index]);
      return patch.length > 0 ? [{ doc: { ...doc, revision: row.revision + 1 }, patch }] : [];
    });
    await putDocuments(changed.map(({ doc }) => doc));
    return changed;
  });
}

/** Puts another name on everything that an annotator has decided, in every corpus. */
export async function renameAnnotator(from: string, to: string): Promise<Revised[]> {
  const isTheirs = ({ annotator }: Authored) => annotator === from;
  const labelled = database.documents.filter(
    (doc) => doc.judgements.some(isTheirs) || doc.completions.some(isTheirs),
  );
  const change = (doc: CorpusDocument) => applyEdits(doc, [{ kind: 'rename-annotator', from, to }]);
  return saveRevisions((await labelled.primaryKeys()).map((documentId) => ({ documentId, change })));
}
