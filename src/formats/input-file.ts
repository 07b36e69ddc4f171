import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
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

/** The encodings that the detector tries, in order, with their names in the Encoding Standard. */
const ENCODINGS = new Map<Encoding.Encoding, string>([
  ['UTF8', 'utf-8'],
  ['UTF16LE', 'utf-16le'],
  ['UTF16BE', 'utf-16be'],
  ['JIS', 'iso-2022-jp'],
  ['EUCJP', 'euc-jp'],
  ['SJIS', 'shift_jis'],
]);

/** The detector's own converter goes through an array of numbers, ten times the size of the file. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length === 0) return '';
  const detected = Encoding.detect(bytes, [...ENCODINGS.keys()]);
  if (!detected) throw notText();
  return legacyHookDecode(bytes, ENCODINGS.get(detected));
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
