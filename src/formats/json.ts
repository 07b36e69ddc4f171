import * as z from 'zod';
import { InputError } from '../corpus/input-error.ts';
import { linesOf, type TextFile } from './input-file.ts';
import { formatCount, LIMITS } from './limits.ts';
import { excerpt, LineError } from './problems.ts';

/** The source of one JSON value, and the line on which it starts. */
export interface JsonRecord {
  line: number;
  source: string;
}

/**
 * The records of a file: one to a line, the items of an array, or values printed over many lines. They
 * are cut apart before parsing, so that a broken one spoils no other and its line can be named.
 */
export const jsonRecords = (file: TextFile): Iterable<JsonRecord> =>
  isOneToALine(file.text) ? lineRecords(file) : bracketedRecords(file);

export function* lineRecords(file: TextFile): Generator<JsonRecord> {
  for (const { line, content } of linesOf(file)) {
    if (content.trim() !== '') yield { line, source: content };
  }
}

/** A value printed over many lines leaves its first line open and indents its second. */
function isOneToALine(text: string): boolean {
  const [first, second = ''] = text.trimStart().split(/[\r\n]+/, 2);
  return !first.startsWith('[') && (first.trimEnd().endsWith('}') || second.startsWith('{'));
}

function* bracketedRecords({ text, firstLine = 1 }: TextFile): Generator<JsonRecord> {
  const inArray = /^\s*\[/.test(text);
  const between = /[^\s,]/g;
  between.lastIndex = inArray ? text.indexOf('[') + 1 : 0;
  let [line, counted] = [firstLine, 0];
  for (let next = between.exec(text); next; next = between.exec(text)) {
    for (; counted < next.index; counted++) if (text[counted] === '\n') line++;
    if (inArray && next[0] === ']' && text.slice(next.index + 1).trim() === '') return;
    between.lastIndex = endOfValue(text, next.index, line);
    yield { line, source: text.slice(next.index, between.lastIndex) };
  }
  if (inArray) throw notJson(line);
}

/** Just past the bracket that closes the first one from `start` on, or else the end of the text. */
function endOfValue(text: string, start: number, line: number): number {
  let [depth, values, items] = [0, 0, 0];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === ',') {
      if (++items > LIMITS.jsonItems) throw tooManyValues(line);
    } else if (character === '{' || character === '[') {
      if (++depth > LIMITS.jsonDepth) throw nestedTooDeep(line);
      if (++values > LIMITS.jsonValues) throw tooManyValues(line);
    } else if ((character === '}' || character === ']') && --depth <= 0) {
      return at + 1;
    }
  }
  return text.length;
}

export function parseJson({ line, source }: JsonRecord): unknown {
  const end = endOfValue(source, 0, line);
  try {
    if (!/^[\s,]*$/.test(source.slice(end))) throw notJson(line);
    return JSON.parse(withoutNaN(source.slice(0, end)));
  } catch {
    throw notJson(line);
  }
}

/** Python writes a missing number as NaN, which JSON does not have. */
function withoutNaN(source: string): string {
  if (!/NaN|Infinity/.test(source)) return source;
  return source.replace(
    /("[^"\\]*(?:\\.[^"\\]*)*")|NaN|-?Infinity/g,
    (_, string?: string) => string ?? 'null',
  );
}

/** An offset or an index. Spreadsheets, and older Label Studio, write it as a string. */
export const integer = z.union([
  z.int(),
  z
    .string()
    .regex(/^-?\d{1,15}$/)
    .transform(Number),
]);

/** By default zod lists every fault, and a few megabytes of them fill the memory. */
const FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Checks a parsed value, and names the first key that is wrong. */
export function validate<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value, FIRST_FAULT);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue.path.length === 0) {
    throw new InputError({
      en: 'A document must be a JSON object, such as {"text": "…"}.',
      ja: '文書は {"text": "…"} のようなJSONオブジェクトにしてください。',
    });
  }
  const key = excerpt(issue.path.join('.'));
  const expected = issue.code === 'invalid_type' ? issue.expected : undefined;
  throw new InputError({
    en: `"${key}" is missing or not valid${expected ? ` (${expected} expected)` : ''}. Correct it in the file.`,
    ja: `「${key}」がないか、値が正しくありません${expected ? `（${expected}型が必要です）` : ''}。ファイルを修正してください。`,
  });
}

function notJson(line: number): InputError {
  return new LineError(line, {
    en: 'This is not valid JSON. Look for a missing quote, comma or bracket, or a file cut short.',
    ja: 'JSONとして読めません。引用符・カンマ・括弧の抜けや、ファイルの途切れがないか確認してください。',
  });
}

function nestedTooDeep(line: number): InputError {
  return new LineError(line, {
    en: `The JSON is nested more than ${LIMITS.jsonDepth} deep. Remove the nested data.`,
    ja: `JSONの入れ子が${LIMITS.jsonDepth}段を超えています。深い入れ子のデータを取り除いてください。`,
  });
}

function tooManyValues(line: number): InputError {
  const [values, items] = [LIMITS.jsonValues, LIMITS.jsonItems].map(formatCount);
  return new LineError(line, {
    en: `The document has more than ${values} objects and arrays, or ${items} items. Split it into several documents.`,
    ja: `文書に含まれるオブジェクトと配列が${values}個、または要素が${items}個を超えています。複数の文書に分けてください。`,
  });
}
