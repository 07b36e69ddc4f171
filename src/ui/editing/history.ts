import { toast } from 'sonner';
import { create } from 'zustand';
import { applyEdits, type Edit } from '../../corpus/edit.ts';
import { wordingOf, type Localized } from '../../corpus/input-error.ts';
import { applyPatch, invertPatch, type Basis, type Patch } from '../../corpus/patch.ts';
import type { Revision } from '../../storage/edits.ts';
import { currentLanguage } from '../i18n/messages.ts';
import { enqueue } from './drafts.ts';

/** Something that the user did. A step that turns out to fail, or to change nothing, leaves the history. */
export interface Step {
  /** What it does, as in "Mark done". */
  label: Localized;
  /** Where it was done, as a path for the router. */
  address: string;
  undo: () => Promise<unknown>;
  redo: () => Promise<unknown>;
}

export const useHistory = create<{ past: readonly Step[]; future: readonly Step[] }>(() => ({
  past: [],
  future: [],
}));

const LONGEST_HISTORY = 1000;

const here = () => location.hash.slice(1);

/**
 * Edits one document as one undoable step, shown at once in `useDocument`. Pass the analysis on screen as
 * `basis`, in case the document has no mentions of its own yet.
 */
export function editDocument(label: Localized, documentId: number, edits: readonly Edit[], basis?: Basis) {
  void reviseDocuments(label, [{ documentId, basis, change: (doc) => applyEdits(doc, edits) }]);
}

/** Changes any number of documents as one undoable step. Resolves to whether it was saved. */
export function reviseDocuments(
  label: Localized,
  revisions: readonly Revision[],
  address = here(),
): Promise<boolean> {
  const patches = new Map<number, Patch>();
  const replay = (direct: (patch: Patch) => Patch) =>
    write(
      revisions.map(({ documentId }) => ({
        documentId,
        // Looked up late: the first write may still be on its way to the database.
        change: (doc) => applyPatch(doc, direct(patches.get(documentId) ?? [])),
      })),
    );
  const step = record({
    label,
    address,
    undo: () => replay(invertPatch),
    redo: () => replay((patch) => patch),
  });
  return follow(
    step,
    write(revisions, patches).then(() => patches.size === 0 && forget(step)),
  );
}

/**
 * Does anything else as an undoable step: `action` resolves to the function that takes it back, and is
 * called again to redo. Resolves to whether it worked; a failure is shown to the user.
 */
export function perform(label: Localized, action: () => Promise<() => Promise<unknown>>): Promise<boolean> {
  let done = action();
  let undone: Promise<unknown> = done;
  const step = record({
    label,
    address: here(),
    undo: () => (undone = done.then((takeBack) => takeBack())),
    redo: () => (done = undone.then(action)),
  });
  return follow(step, done);
}

export function undo(): Step | undefined {
  const { past, future } = useHistory.getState();
  const step = past.at(-1);
  if (!step) return undefined;
  useHistory.setState({ past: past.slice(0, -1), future: [...future, step] });
  void follow(step, step.undo());
  return step;
}

export function redo(): Step | undefined {
  const { past, future } = useHistory.getState();
  const step = future.at(-1);
  if (!step) return undefined;
  useHistory.setState({ past: [...past, step], future: future.slice(0, -1) });
  void follow(step, step.redo());
  return step;
}

function record(step: Step): Step {
  useHistory.setState(({ past }) => ({ past: [...past, step].slice(-LONGEST_HISTORY), future: [] }));
  return step;
}

function forget(step: Step): void {
  const without = (steps: readonly Step[]) => steps.filter((other) => other !== step);
  useHistory.setState(({ past, future }) => ({ past: without(past), future: without(future) }));
}

async function follow(step: Step, outcome: Promise<unknown>): Promise<boolean> {
  try {
    await outcome;
    return true;
  } catch (error) {
    forget(step);
    const language = currentLanguage();
    toast.error(step.label[language], { description: wordingOf(error)[language] });
    return false;
  }
}

function write(revisions: readonly Revision[], patches = new Map<number, Patch>()): Promise<void> {
  return new Promise((resolve, reject) => {
    enqueue({ revisions, patches, settle: (conflict) => (conflict ? reject(conflict) : resolve()) });
  });
}
