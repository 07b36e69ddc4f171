import type { Localized } from '../corpus/input-error.ts';
import { lineError } from './bact-files.ts';
import { ForestBuilder, type Forest } from './forest.ts';
import { IntList } from './int-list.ts';
import { ListTable } from './list-table.ts';

export interface LabelledTrees {
  forest: Forest;
  classes: Uint8Array;
}

const [TAB, NEWLINE, RETURN, SPACE, OPEN, CLOSE, PLUS, MINUS, ONE, SEMICOLON] = new TextEncoder().encode(
  '\t\n\r ()+-1;',
);
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

const NO_CLASS = {
  en: 'start with the class, +1 or -1, and then give a tree such as (a(b)(c)).',
  ja: '行頭にクラス（+1 または -1）を書き、続けて (a(b)(c)) の形で木を書いてください。',
};
const UNBALANCED = {
  en: 'the brackets do not balance. Give one tree, such as (a(b)(c)).',
  ja: '括弧の対応が取れていません。(a(b)(c)) の形で木を 1 つ書いてください。',
};
const STRAY_TEXT = {
  en: 'there is text after a closing bracket. Give each label its own brackets, as in (a(b)(c)).',
  ja: '閉じ括弧の後に文字があります。(a(b)(c)) のように、ラベルごとに括弧で囲んでください。',
};
const NO_LABEL = {
  en: 'a node has no label. Put one after each opening bracket.',
  ja: 'ラベルのないノードがあります。開き括弧の後にラベルを書いてください。',
};
const NOT_UTF8 = {
  en: 'a label is not UTF-8 text. Convert the file to UTF-8.',
  ja: 'UTF-8 として読めないラベルがあります。ファイルを UTF-8 に変換してください。',
};

/** Reads BACT's lines, such as `+1 (a(b)(c))`. Blanks are dropped; empty and `;` lines are skipped. */
export function readTreeFile(bytes: Uint8Array): LabelledTrees {
  const reader = new LineReader();
  let start = BYTE_ORDER_MARK.every((byte, at) => bytes[at] === byte) ? BYTE_ORDER_MARK.length : 0;
  for (let line = 1; start < bytes.length; line++) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline < 0 ? bytes.length : newline;
    const problem = reader.read(bytes, start, end);
    if (problem) throw lineError(line, problem);
    start = end + 1;
  }
  return { forest: reader.builder.build(), classes: new Uint8Array(reader.classes) };
}

/** Works on bytes, so that only the first of each label's many copies becomes a string. */
class LineReader {
  readonly builder = new ForestBuilder();
  readonly classes: number[] = [];
  private readonly line = new IntList();
  private readonly spellings = new ListTable();
  private readonly decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

  /** Returns what is wrong with the line, if anything. */
  read(bytes: Uint8Array, start: number, end: number): Localized | undefined {
    const line = this.line.resize(end - start);
    let length = 0;
    for (let at = start; at < end; at++) {
      const byte = bytes[at];
      if (byte > SPACE || (byte !== SPACE && byte !== TAB && byte !== RETURN)) line[length++] = byte;
    }
    if (length === 0 || line[0] === SEMICOLON) return undefined;
    const digit = line[0] === PLUS || line[0] === MINUS ? 1 : 0;
    if (length < digit + 2 || line[digit] !== ONE || line[digit + 1] !== OPEN) return NO_CLASS;
    this.classes.push(line[0] === MINUS ? 0 : 1);
    return this.readTree(line, digit + 1, length);
  }

  private readTree(line: Int32Array, start: number, end: number): Localized | undefined {
    const { builder, spellings } = this;
    let depth = 0;
    for (let at = start; at < end;) {
      const bracket = line[at++];
      if (bracket !== OPEN && bracket !== CLOSE) return STRAY_TEXT;
      if (depth === 0 && at > start + 1) return UNBALANCED;
      if (bracket === CLOSE) {
        builder.close();
        depth--;
        continue;
      }
      const from = at;
      while (at < end && line[at] !== OPEN && line[at] !== CLOSE) at++;
      if (at === from) return NO_LABEL;
      const known = spellings.size;
      const label = spellings.intern(line, from, at);
      if (label === known && !this.addLabel(label)) return NOT_UTF8;
      builder.open(label);
      depth++;
    }
    return depth === 0 ? undefined : UNBALANCED;
  }

  /** The builder and the table both number labels in order of arrival, so their numbers agree. */
  private addLabel(label: number): boolean {
    try {
      this.builder.labelId(this.decoder.decode(new Uint8Array(this.spellings.at(label))));
      return true;
    } catch {
      return false;
    }
  }
}
