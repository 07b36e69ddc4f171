import { dequal } from 'dequal';
import type { CorpusDocument, Mention } from './document.ts';
import { InputError } from './input-error.ts';
import { byPosition, sameSpan, type Span } from './span.ts';

const LISTS = [
  'mentions',
  'sentences',
  'phrases',
  'judgements',
  'completions',
  'suggestions',
  'corrections',
  'zeros',
] as const;

interface Placed {
  index: number;
  item: unknown;
}

interface ListPatch {
  list: (typeof LISTS)[number];
  removed: Placed[];
  added: Placed[];
  /** An absent list, which analysis supplies, is not an empty one. */
  absent?: 'before' | 'after';
}

/** The items that a change took from a document's lists and put in them. It names no other item. */
export type Patch = readonly ListPatch[];

/** The analysis that a person was looking at when they made an edit. */
export interface Basis {
  mentions?: readonly Mention[];
  /** Needed only to move a boundary. */
  sentences?: readonly Span[];
}

/** A change that no longer fits its document. Trying again will not help. */
export class EditConflict extends InputError {
  constructor() {
    super({
      en: 'That part of the document has since been changed or deleted, so it was left as it is.',
      ja: '文書のその部分は後から変更または削除されているため、そのままにしました。',
    });
  }
}

/** Writes the tagger's work into a document that lacks it, so that a new model never moves a label. */
export function fixBasis<Doc extends CorpusDocument>(doc: Doc, { mentions, sentences }: Basis = {}): Doc {
  if (mentions && doc.mentions && numberedDifferently(mentions, doc.mentions)) throw new EditConflict();
  return {
    ...doc,
    ...(mentions && !doc.mentions && { mentions: mentions.map(storedMention) }),
    ...(sentences && !doc.sentences && { sentences: sentences.map(({ start, end }) => ({ start, end })) }),
  };
}

function storedMention({ id, start, end, type, entity }: Mention): Mention {
  return { id, start, end, type, entity, tagged: true };
}

/** Whether another tab fixed the output of a different tagger, in which the same ids are other names. */
function numberedDifferently(seen: readonly Mention[], stored: readonly Mention[]): boolean {
  const tagged = new Map(stored.filter((mention) => mention.tagged).map((mention) => [mention.id, mention]));
  return seen.some((mention) => mention.tagged && !sameSpan(mention, tagged.get(mention.id) ?? mention));
}

/** Compares items by identity, which edits preserve. */
export function patchBetween(before: CorpusDocument, after: CorpusDocument): Patch {
  return LISTS.filter((list) => before[list] !== after[list])
    .map((list): ListPatch => ({
      list,
      ...(!before[list] && { absent: 'before' }),
      ...(!after[list] && { absent: 'after' }),
      removed: missingFrom(after[list], before[list]),
      added: missingFrom(before[list], after[list]),
    }))
    .filter(({ removed, added }) => removed.length + added.length > 0);
}

function missingFrom(others: readonly unknown[] = [], items: readonly unknown[] = []): Placed[] {
  const present = new Set(others);
  return items.flatMap((item, index) => (present.has(item) ? [] : [{ index, item }]));
}

export function invertPatch(patch: Patch): Patch {
  return patch.map(({ list, removed, added, absent }) => ({
    list,
    removed: added,
    added: removed,
    ...(absent && { absent: absent === 'before' ? 'after' : 'before' }),
  }));
}

/** Applies all of a patch, or throws `EditConflict` if that would undo or orphan someone's later work. */
export function applyPatch(doc: CorpusDocument, patch: Patch): CorpusDocument {
  const lists = patch.map((change) => [change.list, patchList(doc[change.list], change)]);
  const patched: CorpusDocument = { ...doc, ...Object.fromEntries(lists) };
  if (patched.mentions !== doc.mentions) patched.mentions?.sort(byPosition);
  if (patched.sentences !== doc.sentences) patched.sentences?.sort(byPosition);
  if (!linksHold(patched)) throw new EditConflict();
  return patched;
}

function patchList(
  items: readonly unknown[] | undefined,
  { removed, added, absent }: ListPatch,
): unknown[] | undefined {
  if (absent === 'before' && items?.length) throw new EditConflict();
  const patched = [...(items ?? [])];
  for (const { index, item } of removed.toReversed()) {
    const at = dequal(patched[index], item) ? index : patched.findIndex((other) => dequal(other, item));
    if (at < 0) throw new EditConflict();
    patched.splice(at, 1);
  }
  for (const { index, item } of added) patched.splice(index, 0, item);
  return absent === 'after' && patched.length === 0 ? undefined : patched;
}

function linksHold({ mentions = [], judgements, completions }: CorpusDocument): boolean {
  const ids = new Set(mentions.map(({ id }) => id));
  return (
    ids.size === mentions.length &&
    judgements.every(({ from, to }) => ids.has(from) && ids.has(to)) &&
    completions.every((done) => done.mentions.every((id) => ids.has(id)))
  );
}
