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

/** Yukari's own files name their format in their first bytes. */
export function ownFormatOf(bytes: Uint8Array): string | undefined {
  return /^\s*\{\s*"format":\s*"yukari-(\w+)"/.exec(new TextDecoder().decode(bytes.subarray(0, 64)))?.[1];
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
