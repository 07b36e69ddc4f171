import { dequal } from 'dequal';
import type { Completion, CorpusDocument, Judgement, PhraseCorrection, Zero } from './document.ts';
import { hasTypePair } from './entity-types.ts';
import { pairKey } from './labels.ts';
import { markName, mergeEntities, removeMentions, splitEntity } from './mention-edits.ts';
import { overlaps, sameSpan, type Span } from './span.ts';

/**
 * What a person does to a document. An edit states an intention, so it can be applied to a newer copy
 * than the one that they saw; `patchBetween` turns its effect into a value that inverts.
 */
export type Edit =
  /** Replaces whatever this annotator said about the two entities. */
  | { kind: 'judge'; judgement: Judgement }
  /** Withdraws whatever this annotator said about the entities of two mentions. */
  | { kind: 'withdraw'; annotator: string; from: number; to: number }
  /** Changes one judgement's word, type, note or mentions, and leaves the pair's other types alone. */
  | { kind: 'amend'; before: Judgement; after: Judgement }
  | { kind: 'complete'; completion: Completion }
  | { kind: 'reopen'; annotator: string }
  | { kind: 'rename-annotator'; from: string; to: string }
  /** Makes the span a name of this type: adds a mention, or resizes and retypes the one there. */
  | { kind: 'mark'; span: Span; type: string }
  | { kind: 'unmark'; mentions: readonly number[] }
  /** Joins the entity of one mention to that of another. */
  | { kind: 'merge'; mention: number; into: number }
  /** Makes these mentions an entity of their own. */
  | { kind: 'split'; mentions: readonly number[] }
  /** Starts a sentence at this offset, or joins the one that starts there to the one before. */
  | { kind: 'break-sentence' | 'join-sentence'; at: number }
  /** Replaces the ruling on a phrase. One with neither marker nor head withdraws it. */
  | { kind: 'correct-phrase'; correction: PhraseCorrection }
  /** Sets the antecedents of a zero. One with none withdraws it. */
  | { kind: 'resolve-zero'; zero: Zero };

/** Untouched lists and items keep their identity. An edit whose subject is gone changes nothing. */
export function applyEdits(doc: CorpusDocument, edits: readonly Edit[]): CorpusDocument {
  return edits.reduce(applyEdit, doc);
}

function applyEdit(doc: CorpusDocument, edit: Edit): CorpusDocument {
  switch (edit.kind) {
    case 'judge':
      return judge(doc, edit.judgement);
    case 'withdraw':
      return { ...doc, judgements: judgementsBesides(doc, edit) ?? doc.judgements };
    case 'amend':
      return amend(doc, edit.before, edit.after);
    case 'complete':
      return complete(doc, edit.completion);
    case 'reopen':
      return { ...doc, completions: doc.completions.filter((done) => done.annotator !== edit.annotator) };
    case 'rename-annotator':
      return renameAnnotator(doc, edit.from, edit.to);
    case 'mark':
      return markName(doc, edit.span, edit.type);
    case 'unmark':
      return removeMentions(doc, edit.mentions);
    case 'merge':
      return mergeEntities(doc, edit.mention, edit.into);
    case 'split':
      return splitEntity(doc, edit.mentions);
    case 'break-sentence':
      return breakSentence(doc, edit.at);
    case 'join-sentence':
      return joinSentence(doc, edit.at);
    case 'correct-phrase':
      return correctPhrase(doc, edit.correction);
    case 'resolve-zero':
      return resolveZero(doc, edit.zero);
  }
}

/** All but this annotator's judgements on these two entities; undefined if either mention is gone. */
function judgementsBesides(doc: CorpusDocument, subject: Pick<Judgement, 'annotator' | 'from' | 'to'>) {
  const entityOf = new Map(doc.mentions?.map(({ id, entity }) => [id, entity]));
  if (!entityOf.has(subject.from) || !entityOf.has(subject.to)) return undefined;
  const keyOf = ({ from, to }: typeof subject) => pairKey(entityOf.get(from) ?? -1, entityOf.get(to) ?? -1);
  const key = keyOf(subject);
  return doc.judgements.filter((other) => other.annotator !== subject.annotator || keyOf(other) !== key);
}

function judge(doc: CorpusDocument, judgement: Judgement): CorpusDocument {
  const others = judgementsBesides(doc, judgement);
  return others ? { ...doc, judgements: [...others, judgement] } : doc;
}

function amend(doc: CorpusDocument, before: Judgement, after: Judgement): CorpusDocument {
  const index = doc.judgements.findIndex((judgement) => dequal(judgement, before));
  if (index < 0 || !judgementsBesides(doc, after)) return judge(doc, after);
  return { ...doc, judgements: doc.judgements.with(index, after) };
}

function complete(doc: CorpusDocument, completion: Completion): CorpusDocument {
  const present = new Set(doc.mentions?.map(({ id }) => id));
  const superseded = (earlier: Completion) =>
    earlier.annotator === completion.annotator &&
    earlier.typePairs.every(([a, b]) => hasTypePair(completion.typePairs, a, b));
  const mentions = completion.mentions.filter((id) => present.has(id));
  const kept = doc.completions.filter((earlier) => !superseded(earlier));
  return { ...doc, completions: [...kept, { ...completion, mentions }] };
}

function renameAnnotator(doc: CorpusDocument, from: string, to: string): CorpusDocument {
  const renamed = <Item extends { annotator: string }>(item: Item) =>
    item.annotator === from ? { ...item, annotator: to } : item;
  return { ...doc, judgements: doc.judgements.map(renamed), completions: doc.completions.map(renamed) };
}

function breakSentence(doc: CorpusDocument, at: number): CorpusDocument {
  const straddles = (span: Span) => overlaps(span, { start: at, end: at });
  if (!doc.sentences?.some(straddles) || doc.mentions?.some(straddles)) return doc;
  const halves = ({ start, end }: Span) => [
    { start, end: at },
    { start: at, end },
  ];
  return { ...doc, sentences: doc.sentences.flatMap((span) => (straddles(span) ? halves(span) : [span])) };
}

function joinSentence(doc: CorpusDocument, at: number): CorpusDocument {
  const { sentences = [] } = doc;
  const index = sentences.findIndex(({ start }) => start === at);
  if (index < 1) return doc;
  const joined = { start: sentences[index - 1].start, end: sentences[index].end };
  return { ...doc, sentences: sentences.toSpliced(index - 1, 2, joined) };
}

function correctPhrase(doc: CorpusDocument, correction: PhraseCorrection): CorpusDocument {
  const others = doc.corrections?.filter(({ start }) => start !== correction.start) ?? [];
  const rules = correction.marker !== undefined || correction.headStart !== undefined;
  return { ...doc, corrections: rules ? [...others, correction] : others };
}

function resolveZero(doc: CorpusDocument, zero: Zero): CorpusDocument {
  const others = doc.zeros?.filter((other) => !sameSpan(other, zero) || other.case !== zero.case) ?? [];
  return { ...doc, zeros: zero.antecedents.length > 0 ? [...others, zero] : others };
}
