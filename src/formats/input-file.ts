import Encoding from 'encoding-japanese';
import { InputError } from '../corpus/input-error.ts';
import { checkLineCount } from './limits.ts';

/** A file, read or to be written. Its path has `/` between folders. */
export interface FileBytes {
  path: string;
  bytes: Uint8Array;
}

export interface TextFile {
  path: string;
  text: string;
  /** Where it stands, when it is one part of a stream. */
  firstLine?: number;
  documentsBefore?: number;
}

export function decodeText(bytes: Uint8Array): string {
  if (bytes.length === 0) return '';
  const from = Encoding.detect(bytes, ['UTF8', 'UTF16', 'JIS', 'EUCJP', 'SJIS']);
  if (!from) throw notText();
  // The library converts through an array of numbers, which for a large file takes ten times its size.
  if (from === 'UTF8') return new TextDecoder().decode(bytes);
  return Encoding.convert(bytes, { from, to: 'UNICODE', type: 'string' }).replace(/^\uFEFF/, '');
}

/** Yukari's own files name their format in their first bytes. */
export function ownFormatOf(bytes: Uint8Array): string | undefined {
  return /^\s*\{\s*"format":\s*"yukari-(\w+)"/.exec(new TextDecoder().decode(bytes.subarray(0, 64)))?.[1];
}

export function notText(): InputError {
  return new InputError({
    en: 'This is not text in UTF-8, UTF-16, Shift_JIS or EUC-JP. Save it as UTF-8 text.',
    ja: 'UTF-8、UTF-16、Shift_JIS、EUC-JPのテキストではありません。UTF-8のテキストとして保存し直してください。',
  });
}

export interface Line {
  line: number;
  content: string;
}

/** The numbered lines of a file, ended by LF, CRLF or CR. */
export function* linesOf({ text, firstLine = 1 }: TextFile): Generator<Line> {
  const lineEnd = /\r\n?|\n/g;
  for (let [start, count] = [0, 0]; start < text.length; count++) {
    checkLineCount(count);
    const end = lineEnd.exec(text);
    yield { line: firstLine + count, content: text.slice(start, end?.index) };
    start = end ? lineEnd.lastIndex : text.length;
  }
}
