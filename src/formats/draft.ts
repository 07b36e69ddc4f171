import type { CorpusDocument, Judgement, Link, Mention, Verdict } from '../corpus/document.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import { InputError } from '../corpus/input-error.ts';
import type { Span } from '../corpus/span.ts';
import type { OffsetUnit } from './offset-units.ts';
import type { Omission } from './omissions.ts';
import { excerpt } from './problems.ts';

export type InputFormat =
  | 'text'
  | 'table'
  | 'jsonl'
  | 'brat'
  | 'label-studio'
  | 'docred'
  | 'knp'
  | 'cabocha'
  | 'conllu'
  | 'backup';

/** The annotator of labels whose file names nobody. */
export const IMPORTED = '(imported)';

/** A mention as a file has it: the file's own label is its type, and it may belong to no entity yet. */
export interface DraftMention extends Omit<Mention, 'entity'> {
  entity?: number;
  /** The text that the file says is under the span. */
  quote?: string;
  /** Its further fragments, of which the quotation is made too. */
  rest?: Span[];
  /** Its own line, in a format that gives it one. */
  line?: number;
}

/** A document as a reader finds it, before its offsets, labels and completions are settled. */
export interface Draft extends Omit<CorpusDocument, 'mentions' | 'completions'> {
  format: InputFormat;
  mentions?: DraftMention[];
  /** The document's id in the file. */
  id?: string | number;
  /** What its offsets may count, likeliest first. UTF-16 units when absent. */
  units?: readonly OffsetUnit[];
  /** Those who labelled its relations, even if they found none. */
  annotators: string[];
  /** The type pairs for which it is done, when the file says. */
  done?: readonly TypePair[];
  omitted?: Omission[];
}

/** One document of a file. Reading it apart from the others lets a broken one be reported and skipped. */
export interface Entry {
  line?: number;
  read: () => Draft;
}

export function plainDraft(title: string, text: string): Draft {
  return { format: 'text', title, text, judgements: [], annotators: [] };
}

/** Relation types that are really verdicts. */
const VERDICTS: [RegExp, Verdict][] = [
  [/^(related|関係あり|)$/i, 'related'],
  [/^(unrelated|no[_ -]?relation|関係なし)$/i, 'unrelated'],
  [/^(unsure|保留)$/i, 'unsure'],
];

/** What a file means by a relation of this type. */
export function judgementOf({ type = '', ...link }: Link, annotator = IMPORTED): Judgement {
  const verdict = VERDICTS.find(([pattern]) => pattern.test(type.trim()))?.[1];
  return verdict ? { ...link, verdict, annotator } : { ...link, type, verdict: 'related', annotator };
}

/** Gives each of a file's mention ids a number: its own, if they are all numbers. */
export function numberIds(ids: (string | number)[]): (id: string | number) => number {
  const keep = ids.every((id) => typeof id === 'number' && Number.isSafeInteger(id) && id >= 0);
  const numbers = new Map<string, number>();
  for (const id of ids) {
    if (numbers.has(String(id))) {
      throw new InputError({
        en: `Two entities have the id "${excerpt(String(id))}". Give each its own.`,
        ja: `ID「${excerpt(String(id))}」の固有表現が複数あります。それぞれ別のIDにしてください。`,
      });
    }
    numbers.set(String(id), keep ? Number(id) : numbers.size);
  }
  return (id) => {
    const number = numbers.get(String(id));
    if (number === undefined) throw missingEntity(id);
    return number;
  };
}

export function missingEntity(id: string | number): InputError {
  return new InputError({
    en: `A relation refers to the entity "${excerpt(String(id))}", which is not there. Correct or remove it.`,
    ja: `関係が、存在しない固有表現「${excerpt(String(id))}」を指しています。修正するか削除してください。`,
  });
}
