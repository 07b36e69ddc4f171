import type { Localized } from '../corpus/input-error.ts';
import { lineError } from './bact-files.ts';
import { ForestBuilder, type Forest } from './forest.ts';

export interface LabelledTrees {
  forest: Forest;
  classes: Uint8Array;
}

const [OPEN, CLOSE] = Array.from('()', (bracket) => bracket.charCodeAt(0));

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

/** Reads BACT's lines, such as `+1 (a(b)(c))`. Blanks are dropped; empty and `;` lines are skipped. */
export function readTreeFile(text: string): LabelledTrees {
  const builder = new ForestBuilder();
  const classes: number[] = [];
  const lines = text.replace(/[ \t]+/g, '').split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    if (line === '' || line.startsWith(';')) continue;
    const problem = /^[+-]?1\(/.test(line) ? readTree(line, line.indexOf('('), builder) : NO_CLASS;
    if (problem) throw lineError(index + 1, problem);
    classes.push(line.startsWith('-') ? 0 : 1);
  }
  return { forest: builder.build(), classes: new Uint8Array(classes) };
}

/** Returns what is wrong with the tree, if anything. */
function readTree(line: string, start: number, builder: ForestBuilder): Localized | undefined {
  let depth = 0;
  for (let at = start; at < line.length;) {
    const bracket = line.charCodeAt(at++);
    if (!isBracket(bracket)) return STRAY_TEXT;
    if (depth === 0 && at > start + 1) return UNBALANCED;
    if (bracket === CLOSE) {
      builder.close();
      depth--;
      continue;
    }
    const from = at;
    while (at < line.length && !isBracket(line.charCodeAt(at))) at++;
    if (at === from) return NO_LABEL;
    builder.open(builder.labelId(line.slice(from, at)));
    depth++;
  }
  return depth === 0 ? undefined : UNBALANCED;
}

const isBracket = (code: number): boolean => code === OPEN || code === CLOSE;
