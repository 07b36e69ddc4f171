import type { Draft, Entry } from './draft.ts';
import type { Line, TextFile } from './input-file.ts';
import { stemOf } from './paths.ts';
import { documentLines, kindOf, ParseBuilder } from './parse-builder.ts';
import { LineError } from './problems.ts';

interface Word {
  line: number;
  form: string;
  /** An index into the sentence's words; -1 for the root and NaN when the file has no parse. */
  head: number;
  relation: string;
  misc: Map<string, string>;
}

const NEW_DOCUMENT = /^#\s*newdoc\b(?:\s*id\s*=\s*(.*))?/;
const FUNCTION_WORD = /^(case|mark|aux|cop|punct|fixed|flat|cc|compound)/;
const LEANS_RIGHT = /^(compound|nummod|punct)/;

/** The escapes of `SpacesAfter` and `SpacesBefore`. */
export const SPACE_ESCAPES = new Map([
  [' ', '\\s'],
  ['\t', '\\t'],
  ['\r', '\\r'],
  ['\n', '\\n'],
]);

export const looksLikeConllu = (opening: string): boolean => /^1(\t[^\t\r\n]+){9}\s*$/m.test(opening);

export function* conlluEntries(file: TextFile): Generator<Entry> {
  for (const lines of documentLines(file, (content) => NEW_DOCUMENT.test(content))) {
    if (lines.every(({ content }) => content.trim() === '' || content.startsWith('#'))) continue;
    const title = NEW_DOCUMENT.exec(lines[0].content)?.[1]?.trim() ?? stemOf(file.path);
    yield { line: lines[0].line, read: () => readDocument(lines, title) };
  }
}

function readDocument(lines: Line[], title: string): Draft {
  const builder = new ParseBuilder();
  const sentences: Line[][] = [[]];
  for (const line of lines) {
    if (line.content.trim() === '') sentences.push([]);
    else sentences[sentences.length - 1].push(line);
  }
  let space: string | undefined;
  let isParsed = true;
  for (const sentence of sentences) {
    const words = readWords(sentence);
    if (words.length === 0) continue;
    const startsParagraph = sentence.some(({ content }) => /^#\s*newpar\b/.test(content));
    if (space !== undefined) builder.addSpace(startsParagraph ? '\n' : space);
    space = addSentence(builder, words, sentence);
    isParsed &&= words.every(({ head }) => !Number.isNaN(head));
  }
  const draft = builder.draft('conllu', title);
  return isParsed ? draft : { ...draft, phrases: undefined };
}

function readWords(lines: Line[]): Word[] {
  const words: Word[] = [];
  let contraction: { form: string; last: number; misc: string } | undefined;
  for (const { line, content } of lines) {
    if (content.startsWith('#')) continue;
    const fields = content.trimEnd().split('\t');
    const [id, form, , , , , head, relation, , misc] = fields;
    if (fields.length !== 10 || !/^\d+([-.]\d+)?$/.test(id) || !/^(\d+|_)$/.test(head)) throw notConllu(line);
    if (id.includes('-')) contraction = { form, last: Number(id.split('-')[1]), misc };
    if (!/^\d+$/.test(id)) continue;
    if (Number(id) !== words.length + 1 || form === '') throw notConllu(line);

    // The first word of a multiword token stands for all of it in the text.
    const whole = contraction && Number(id) <= contraction.last ? contraction : undefined;
    const keys = `${misc}|${whole?.misc ?? ''}`.split('|').map((item): [string, string] => {
      const [key, value = ''] = item.split('=');
      return [key, value];
    });
    words.push({ line, form: whole?.form ?? form, head: Number(head) - 1, relation, misc: new Map(keys) });
    if (whole) whole.form = '';
  }
  const stray = words.find(({ head }) => head >= words.length);
  if (stray) throw notConllu(stray.line);
  return words;
}

/** Returns the space that is to follow if another sentence does. */
function addSentence(builder: ParseBuilder, words: Word[], lines: Line[]): string {
  const text = lines.map(({ content }) => /^#\s*text\s*=\s*(.*)/.exec(content)?.[1]).find(Boolean);
  const phrases = phrasesOf(words);
  let [cursor, space] = [0, ''];
  for (const [index, word] of words.entries()) {
    if (word.form === '') continue;
    const { form, misc, line } = word;
    // The sentence's own text, where it agrees with the words, knows its spaces best.
    const found = text?.slice(cursor, cursor + form.length + 8).indexOf(form) ?? -1;
    const skipped = text?.slice(cursor, cursor + found) ?? '';
    const isAligned = found >= 0 && skipped.trim() === '';
    if (isAligned) cursor += found + form.length;
    builder.addSpace(
      unescapeSpaces(misc.get('SpacesBefore')) + (isAligned && space === ' ' ? skipped : space),
    );

    const phrase = phrases.get(index);
    if (phrase) builder.startPhrase(phrase.head, phrase.kind, line);
    builder.addToken(form, misc.get('NE') ?? misc.get('NER'));
    builder.addSpace(unescapeSpaces(misc.get('SpacesAfter')));
    space = misc.has('SpacesAfter') || misc.get('SpaceAfter') === 'No' ? '' : ' ';
  }
  builder.endSentence();
  return space;
}

function unescapeSpaces(escaped = ''): string {
  let spaces = escaped;
  for (const [space, escape] of SPACE_ESCAPES) spaces = spaces.replaceAll(escape, space);
  return spaces;
}

/** The bunsetsu by the index of their first word. Without `BunsetuBILabel`, the relations tell where they start. */
function phrasesOf(words: Word[]) {
  function startsPhrase({ form, head, relation, misc }: Word, index: number): boolean {
    if (index === 0 || form === '') return index === 0;
    if (misc.has('BunsetuBILabel')) return misc.get('BunsetuBILabel') === 'B';
    const previous = words[index - 1];
    const leansLeft = FUNCTION_WORD.test(relation) && head < index;
    return !leansLeft && !(LEANS_RIGHT.test(previous.relation) && previous.head >= index);
  }
  const starts: number[] = [];
  const phraseOf = words.map(
    (word, index) => (startsPhrase(word, index) ? starts.push(index) : starts.length) - 1,
  );
  const phrases = starts.map(() => ({ head: -1, kind: kindOf('D') }));
  for (const [index, { head, relation, misc }] of words.entries()) {
    const own = phraseOf[index];
    const isOutward = phraseOf[head] !== own && (phrases[own].head < 0 || !FUNCTION_WORD.test(relation));
    const letter =
      misc.get('BunsetuDepType') ?? (relation.startsWith('conj') ? 'P' : relation === 'appos' ? 'A' : 'D');
    if (isOutward && head >= 0) phrases[own] = { head: phraseOf[head], kind: kindOf(letter) };
  }
  const root = words.findIndex(({ head }) => head === -1);
  if (root >= 0) phrases[phraseOf[root]].head = -1;
  return new Map(starts.map((start, index) => [start, phrases[index]]));
}

function notConllu(line: number): LineError {
  return new LineError(line, {
    en: 'This is not a CoNLL-U word: ten fields between tabs, numbered in order, with a head in its sentence. Correct it.',
    ja: 'CoNLL-Uの語の行（タブ区切り10列、連番のID、文内のHEAD）ではありません。修正してください。',
  });
}
