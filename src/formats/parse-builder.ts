import type { Phrase } from '../corpus/document.ts';
import type { Span } from '../corpus/span.ts';
import { plainDraft, type Draft, type DraftMention, type InputFormat } from './draft.ts';
import { linesOf, type Line, type TextFile } from './input-file.ts';
import { LineError } from './problems.ts';

/** Cuts a file into documents, a new one at each line for which `starts` holds. Blank ones are dropped. */
export function* documentLines(file: TextFile, starts: (content: string) => boolean): Generator<Line[]> {
  let lines: Line[] = [];
  for (const line of linesOf(file)) {
    if (starts(line.content) && lines.length > 0) {
      yield lines;
      lines = [];
    }
    lines.push(line);
  }
  if (lines.length > 0) yield lines;
}

/** The dependency types of KNP, and of the corpora in CaboCha's format. Any other is a plain one. */
export const kindOf = (letter: string): Phrase['kind'] =>
  letter === 'P' || letter === 'A' || letter === 'I' ? letter : 'D';

/** Puts a text together from tokens, with its sentences, bunsetsu and names. */
export class ParseBuilder {
  #text = '';
  readonly #sentences: Span[] = [];
  readonly #phrases: Phrase[] = [];
  readonly #mentions: DraftMention[] = [];
  #sentence?: Span;
  #open: (Phrase & { line: number })[] = [];
  #name?: DraftMention;

  /** `head` counts the bunsetsu of the sentence from 0. */
  startPhrase(head: number, kind: Phrase['kind'], line: number): void {
    this.#open.push({ start: this.#text.length, end: this.#text.length, head, kind, line });
  }

  /** `tag` is a name's tag in the BIO, BILOU or BIOES scheme, such as B-PERSON. */
  addToken(surface: string, tag = ''): void {
    const start = this.#text.length;
    const end = start + surface.length;
    this.#text += surface;
    this.#sentence = { start: this.#sentence?.start ?? start, end };
    const phrase = this.#open.at(-1);
    if (phrase) phrase.end = end;

    const [, position, type] = /^([BILUES])-(.+)$/.exec(tag) ?? [];
    if (this.#name && this.#name.type === type && 'ILE'.includes(position)) this.#name.end = end;
    else {
      this.#name = type ? { id: this.#mentions.length, type, start, end } : undefined;
      if (this.#name) this.#mentions.push(this.#name);
    }
  }

  addSpace(space: string): void {
    this.#text += space;
  }

  /** False if it had no token. */
  endSentence(): boolean {
    const sentence = this.#sentence;
    if (sentence) this.#sentences.push(sentence);
    appendPhrases(this.#phrases, this.#open);
    [this.#sentence, this.#open, this.#name] = [undefined, [], undefined];
    return sentence !== undefined;
  }

  draft(format: InputFormat, title: string): Draft {
    this.endSentence();
    const parse = { sentences: this.#sentences, phrases: this.#phrases, mentions: this.#mentions };
    return { ...plainDraft(title, this.#text), format, ...parse };
  }
}

/** Adds one sentence's bunsetsu to a document's, and makes their heads count from the document's start. */
export function appendPhrases(phrases: Phrase[], sentence: (Phrase & { line: number })[]): void {
  const first = phrases.length;
  for (const { start, end, head, kind, line } of sentence) {
    if (start >= end || head < -1 || head >= sentence.length) {
      throw new LineError(line, {
        en: 'This bunsetsu has no words, or depends on one that is not in its sentence. Correct it.',
        ja: 'この文節は語がないか、係り先が文の中にありません。修正してください。',
      });
    }
    phrases.push({ start, end, head: head < 0 ? -1 : first + head, kind });
  }
}
