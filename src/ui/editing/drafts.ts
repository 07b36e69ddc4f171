import { dequal } from 'dequal';
import { liveQuery } from 'dexie';
import { useEffect } from 'react';
import { create } from 'zustand';
import { EditConflict, type Patch } from '../../corpus/patch.ts';
import { database, type StoredDocument } from '../../storage/database.ts';
import { revise, saveRevisions, type Revision } from '../../storage/edits.ts';

// Documents as the user sees them: the stored row, with the writes that have yet to commit on top.

export interface Write {
  revisions: readonly Revision[];
  /** Filled with each document's patch: first as it looks on screen, at last as it was saved. */
  patches: Map<number, Patch>;
  settle: (conflict?: EditConflict) => void;
}

interface Draft {
  watchers: number;
  /** Null when there is no such document, undefined while it is being read. */
  stored?: StoredDocument | null;
  shown?: StoredDocument | null;
}

interface Drafts {
  drafts: ReadonlyMap<number, Draft>;
  /** Oldest first. The first is being saved, unless it has failed. */
  unsaved: readonly Write[];
  failure?: { cause: unknown };
}

export const useDrafts = create<Drafts>(() => ({ drafts: new Map(), unsaved: [] }));

/** A document with this tab's unsaved edits and other tabs' saved ones; null if there is none. */
export function useDocument(id: number | undefined): StoredDocument | null | undefined {
  useEffect(() => (id === undefined ? undefined : watchDocument(id)), [id]);
  return useDrafts(({ drafts }) => (id === undefined ? undefined : drafts.get(id)?.shown));
}

function watchDocument(id: number): () => void {
  const count = (step: number) => {
    const draft = useDrafts.getState().drafts.get(id);
    publish([[id, { ...draft, watchers: (draft?.watchers ?? 0) + step }]]);
  };
  count(1);
  const subscription = liveQuery(() => database.documents.get(id)).subscribe((row) => {
    const draft = useDrafts.getState().drafts.get(id);
    const stale = row && draft?.stored && row.revision < draft.stored.revision;
    if (draft && !stale) publish([[id, rebased(draft, row ?? null, useDrafts.getState().unsaved)]]);
  });
  return () => {
    subscription.unsubscribe();
    // Late, so that a document which only passes to another watcher is not read again.
    queueMicrotask(() => count(-1));
  };
}

/** Shows a write at once, and saves it after those before it. */
export function enqueue(write: Write): void {
  const { drafts, unsaved } = useDrafts.getState();
  const changed = write.revisions.flatMap(({ documentId }): [number, Draft][] => {
    const draft = drafts.get(documentId);
    return draft?.shown ? [[documentId, { ...draft, shown: withWrite(draft.shown, write) }]] : [];
  });
  publish(changed, [...unsaved, write]);
  if (unsaved.length === 0) void saveAll();
}

export function retrySaving(): void {
  if (!useDrafts.getState().failure) return;
  useDrafts.setState({ failure: undefined });
  void saveAll();
}

/** Adds this tab's unsaved edits to a stored row. */
export function withUnsaved(row: StoredDocument, unsaved = useDrafts.getState().unsaved): StoredDocument {
  return unsaved.reduce(withWrite, row);
}

async function saveAll(): Promise<void> {
  const write = useDrafts.getState().unsaved.at(0);
  if (!write) return;
  try {
    const saved = await saveRevisions(write.revisions);
    write.patches.clear();
    for (const { doc, patch } of saved) write.patches.set(doc.id, patch);
    dequeue(write, new Map(saved.map(({ doc }) => [doc.id, doc])));
  } catch (cause) {
    if (cause instanceof EditConflict) dequeue(write, new Map(), cause);
    else useDrafts.setState({ failure: { cause } });
  }
}

function dequeue(write: Write, rows: ReadonlyMap<number, StoredDocument>, conflict?: EditConflict): void {
  const { drafts, unsaved } = useDrafts.getState();
  const waiting = unsaved.slice(1);
  const changed = write.revisions.flatMap(({ documentId }): [number, Draft][] => {
    const draft = drafts.get(documentId);
    return draft ? [[documentId, rebased(draft, rows.get(documentId) ?? draft.stored, waiting)]] : [];
  });
  publish(changed, waiting);
  if (waiting.length > 0) void saveAll();
  write.settle(conflict);
}

function withWrite(doc: StoredDocument, { revisions, patches }: Write): StoredDocument {
  const revision = revisions.find(({ documentId }) => documentId === doc.id);
  if (!revision) return doc;
  try {
    const revised = revise(doc, revision);
    patches.set(doc.id, revised.patch);
    return revised.doc;
  } catch (error) {
    // The save meets the same conflict, and reports it.
    if (error instanceof EditConflict) return doc;
    throw error;
  }
}

function rebased(draft: Draft, stored: Draft['stored'], unsaved: readonly Write[]): Draft {
  const shown = stored && withUnsaved(stored, unsaved);
  return { ...draft, stored, shown: shown && draft.shown ? sharing(draft.shown, shown) : shown };
}

/** `next`, with the fields of `previous` that are equal, so that a save redraws nothing. */
function sharing(previous: StoredDocument, next: StoredDocument): StoredDocument {
  const earlier = new Map<string, unknown>(Object.entries(previous));
  const equal = Object.entries(next).filter(([field, value]) => dequal(earlier.get(field), value));
  if (equal.length === earlier.size && equal.length === Object.keys(next).length) return previous;
  return { ...next, ...Object.fromEntries(equal.map(([field]) => [field, earlier.get(field)])) };
}

/** A draft stays in memory for as long as it is watched or has a write waiting. */
function publish(changed: readonly [number, Draft][], unsaved = useDrafts.getState().unsaved): void {
  const waiting = new Set(unsaved.flatMap(({ revisions }) => revisions.map(({ documentId }) => documentId)));
  const all = new Map([...useDrafts.getState().drafts, ...changed]);
  const drafts = new Map([...all].filter(([id, { watchers }]) => watchers > 0 || waiting.has(id)));
  useDrafts.setState({ drafts, unsaved });
}

/** Resolves when the database holds every edit made so far. */
export function whenSaved(): Promise<void> {
  const last = useDrafts.getState().unsaved.at(-1);
  if (!last) return Promise.resolve();
  return new Promise((resolve) => {
    const unsubscribe = useDrafts.subscribe(({ unsaved }) => {
      if (unsaved.includes(last)) return;
      unsubscribe();
      resolve();
    });
  });
}
