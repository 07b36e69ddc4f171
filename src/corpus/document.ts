import type { TypePair } from './entity-types.ts';
import type { Span } from './span.ts';

/** One occurrence of a name. Its id is unique in the document and outlives changes to its span. */
export interface Mention extends Span {
  id: number;
  type: string;
  /** Shared by the mentions of one entity in the document. */
  entity: number;
  /** Found by the tagger and not since corrected by a person. */
  tagged?: true;
}

/** A bunsetsu and its dependency. */
export interface Phrase extends Span {
  /** The index in the document's phrases of the one that this modifies, or -1 for a root. */
  head: number;
  /** Dependency, coordination (parallel), apposition, or incomplete coordination. */
  kind: 'D' | 'P' | 'A' | 'I';
}

/** The case markers of the centering stack, highest priority first (paper, section 2.2). */
export const MARKERS = ['wa', 'ga', 'ni', 'o', 'others'] as const;
export type Marker = (typeof MARKERS)[number];

/** A linguist's ruling on the phrase that starts at `start`. */
export interface PhraseCorrection {
  start: number;
  /** `none` keeps the phrase off the stack. */
  marker?: Marker | 'none';
  /** Where its head phrase starts, or -1 for a root. */
  headStart?: number;
}

/** A predicate whose argument is left unsaid, and the earlier phrases that refer to that argument. */
export interface Zero extends Span {
  case: string;
  antecedents: Span[];
}

/** Who decided something, and when (milliseconds since 1970; absent when a file does not say). */
export interface Authored {
  annotator: string;
  at?: number;
  /** Decided with the model's suggestions hidden. */
  blind?: true;
}

/** Two mentions by id. The direction matters only to a relation's type. */
export interface Link {
  from: number;
  to: number;
  /** The word that names the relation. */
  word?: Span;
  type?: string;
}

export type Verdict = 'related' | 'unrelated' | 'unsure';

/** A decision on two entities, recorded at the pair of their mentions that shows it best. */
export interface Judgement extends Link, Authored {
  verdict: Verdict;
  note?: string;
  /** Looked at again after a cross-validated model disputed it. */
  confirmed?: true;
}

/** A relation that some model found, brought in by a file. It is never a judgement. */
export interface Suggestion extends Link {
  score: number;
}

/** "Done": this annotator's unjudged pairs, of these types and among these mentions, are unrelated. */
export interface Completion extends Authored {
  typePairs: readonly TypePair[];
  mentions: number[];
}

/** A text with whatever a file or a person has settled about it. Analysis supplies what is absent. */
export interface AnnotatedText {
  /** Never changed and never normalised. */
  text: string;
  /** In reading order. Absent until a file or the first edit fixes them. */
  mentions?: Mention[];
  sentences?: Span[];
  phrases?: Phrase[];
  corrections?: PhraseCorrection[];
  zeros?: Zero[];
}

export interface CorpusDocument extends AnnotatedText {
  title: string;
  judgements: Judgement[];
  completions: Completion[];
  suggestions?: Suggestion[];
}

export function plainDocument(title: string, text: string): CorpusDocument {
  return { title, text, judgements: [], completions: [] };
}
