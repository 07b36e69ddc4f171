import type { Mention, Phrase, PhraseCorrection } from '../corpus/document.ts';
import type { Span } from '../corpus/span.ts';

export interface Token extends Span {
  /** The normalised form. The original is the text under the span. */
  surface: string;
  lemma: string;
  /** IPADIC's part of speech with its levels joined, as in 名詞-固有名詞-人名-姓 or 助詞-係助詞. */
  pos: string;
  /** IPADIC's conjugation form, as in 連用形; empty for a word that does not inflect. */
  form: string;
}

/** Something that lies in one sentence and covers the tokens from `firstToken` up to `endToken`. */
export interface Located {
  sentence: number;
  firstToken: number;
  endToken: number;
}

export interface Bunsetsu extends Phrase, Located {
  /** The index of its last content word outside parentheses. */
  headToken: number;
  /** The marker that a linguist gave it. */
  marker?: PhraseCorrection['marker'];
}

export interface NamedEntity extends Mention, Located {
  /** The index of the bunsetsu that holds its last token. */
  phrase: number;
}

/** A matched pair of brackets, both included. */
export interface Bracketed extends Span {
  kind: 'quotation' | 'parenthesis';
}

/**
 * The preprocessing of one text (paper, section 2), as plain data. Every list is in reading order and
 * indexed over the whole text. Tokens are cut so that each mention and bunsetsu is a run of whole ones.
 */
export interface Analysis {
  text: string;
  sentences: Span[];
  tokens: Token[];
  mentions: NamedEntity[];
  phrases: Bunsetsu[];
  brackets: Bracketed[];
}

/** An analysis without its tokens: enough to show it, and far lighter to send. */
export type Reading = Omit<Analysis, 'tokens'>;

export const readingOf = ({ tokens: _, ...reading }: Analysis): Reading => reading;

/** Reads a file of the site by its path there, such as `models/names.bin`. */
export type LoadAsset = (path: string) => Promise<Uint8Array>;
