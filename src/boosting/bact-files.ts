import { InputError, type Localized } from '../corpus/input-error.ts';
import type { Rule } from './classifier.ts';
import { ForestBuilder, type Forest } from './forest.ts';
import { patternOf, stepsOf, type Step, type Tree } from './tree.ts';

const OPEN = 0x28;
const CLOSE = 0x29;
const CLASSES = new Map([
  ['+1', 1],
  ['1', 1],
  ['-1', 0],
]);

function lineError(line: number, { en, ja }: Localized): InputError {
  return new InputError({ en: `Line ${line}: ${en}`, ja: `${line} 行目: ${ja}` });
}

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
const NO_RULE = {
  en: 'this is not a rule. Give a model that "yukari boost" or bact_learn wrote.',
  ja: '規則として読めません。yukari boost または bact_learn が出力したモデルを指定してください。',
};

/** Reads lines such as `+1 (a(b)(c))`. Blanks in a tree are dropped; empty and `;` lines are skipped. */
export function readTrees(text: string): { forest: Forest; classes: Uint8Array } {
  const builder = new ForestBuilder();
  const classes: number[] = [];
  text.split('\n').forEach((line, index) => {
    if (line.startsWith(';') || line.trim() === '') return;
    const start = line.indexOf('(');
    const kind = CLASSES.get(line.slice(0, start).trim());
    if (start < 0 || kind === undefined) throw lineError(index + 1, NO_CLASS);
    const problem = readTree(line.slice(start).replaceAll(/[ \t\r]/g, ''), builder);
    if (problem) throw lineError(index + 1, problem);
    classes.push(kind);
  });
  return { forest: builder.build(), classes: new Uint8Array(classes) };
}

function readTree(source: string, builder: ForestBuilder): Localized | undefined {
  let depth = 0;
  for (let at = 0; at < source.length;) {
    const code = source.charCodeAt(at++);
    if (code !== OPEN && code !== CLOSE) return STRAY_TEXT;
    if (depth === 0 && at > 1) return UNBALANCED;
    if (code === CLOSE) {
      builder.close();
      depth--;
      continue;
    }
    const start = at;
    while (at < source.length && (source.charCodeAt(at) | 1) !== CLOSE) at++;
    if (at === start) return NO_LABEL;
    builder.open(source.slice(start, at));
    depth++;
  }
  return depth === 0 ? undefined : UNBALANCED;
}

/** A pattern's labels in preorder, with a `)` for each step back up: (R(a)(b)) is `R a ) b`. */
export function patternText(pattern: Tree): string {
  return stepsOf(pattern)
    .map(({ climb, label }) => ') '.repeat(climb) + label)
    .join(' ');
}

/** The model as bact_learn writes it: a line a round, with its coefficient and its pattern. */
export function writeRounds(history: readonly Rule[]): string {
  return history.map(({ pattern, weight }) => `${weight.toFixed(12)} ${patternText(pattern)}\n`).join('');
}

/**
 * Reads bact_learn's rounds, or the rules that `bact_mkmodel -O` makes of them. Only the latter start
 * with a bias.
 */
export function readRules(text: string): { bias?: number; rules: Rule[] } {
  const rules: Rule[] = [];
  let bias: number | undefined;
  text.split('\n').forEach((line, index) => {
    if (line.trim() === '') return;
    const [number, ...tokens] = line.split(/[ \t\r]+/).filter(Boolean);
    const weight = Number(number);
    const pattern = readPattern(tokens);
    if (Number.isFinite(weight) && pattern) rules.push({ pattern, weight });
    else if (Number.isFinite(weight) && tokens.length === 0 && index === 0) bias = weight;
    else throw lineError(index + 1, NO_RULE);
  });
  return { bias, rules };
}

function readPattern(tokens: string[]): Tree | undefined {
  const steps: Step[] = [];
  let depth = 0;
  let climb = 0;
  for (const label of tokens) {
    if (label === ')') {
      climb++;
      continue;
    }
    if (label.includes('(') || (climb > 0 && climb >= depth)) return undefined;
    steps.push({ climb, label });
    depth += 1 - climb;
    climb = 0;
  }
  return steps.length > 0 ? patternOf(steps) : undefined;
}
