import { concatenate } from '../corpus/bytes.ts';
import { settleBatch } from './batch.ts';
import { decode, isLegacy, type TextEncoding } from './encoding.ts';
import type { TextFile } from './input-file.ts';
import { lineRecords } from './json.ts';
import { checkFileSize } from './limits.ts';
import { describeOmissions } from './omissions.ts';
import { ProblemError, type Problem } from './problems.ts';
import { readEntries, type Remarks } from './read.ts';
import { Recognizer } from './recognize.ts';
import type { ImportedDocument } from './settle.ts';

const LINE_FEED = 0x0a;

/** Whether the first line is a whole JSON object with a text, in an encoding that can be cut at line feeds. */
export function startsJsonl(opening: Uint8Array): boolean {
  const line = new TextDecoder().decode(opening.subarray(0, opening.indexOf(LINE_FEED) + 1)).trim();
  return line.startsWith('{') && line.endsWith('}') && line.includes('"text"') && !line.includes('\r');
}

/**
 * Reads JSONL without its relations, giving at each step the documents that have arrived. Those before a
 * broken line come out before its error is thrown.
 */
export async function* jsonlPieces(
  path: string,
  chunks: AsyncIterable<Uint8Array>,
  remark: (remarks: Remarks) => void,
): AsyncGenerator<ImportedDocument[]> {
  const recognizer = new Recognizer([], { ignoreRelations: true });
  let [firstLine, documentsBefore] = [1, 0];
  let known: TextEncoding | undefined;
  for await (const piece of wholeLines(chunks)) {
    const { text, encoding } = decode(piece, known);
    if (!known && isLegacy(encoding)) remark({ notes: describeOmissions([encoding]), ambiguities: [] });
    known = encoding;
    const file: TextFile = { path, text, firstLine, documentsBefore };
    firstLine += file.text.split('\n').length - 1;
    if (file.text.trim() === '') continue;

    const problems: Problem[] = [];
    const report = (problem: Problem) => void problems.push(problem);
    const found = await readEntries(path, recognizer.jsonEntries(file, lineRecords(file)), report);
    const settled = found.length > 0 ? settleBatch(found, {}, report) : undefined;
    if (settled?.ambiguity) remark({ notes: [], ambiguities: [settled.ambiguity] });
    const [first] = problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    yield [...(settled?.documents ?? [])].flatMap(([{ line = 0 }, doc]) =>
      line < (first?.line ?? Infinity) ? [doc] : [],
    );
    if (first) throw new ProblemError(first);
    documentsBefore += found.length;
  }
}

async function* wholeLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let unfinished: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf(LINE_FEED) + 1;
    if (end > 0) {
      yield concatenate([...unfinished, chunk.subarray(0, end)]);
      [unfinished, size] = [[], 0];
    }
    unfinished.push(chunk.subarray(end));
    checkFileSize((size += chunk.length - end));
  }
  yield concatenate(unfinished);
}
