import { settleBatch, type Choices } from './batch.ts';
import { decodeText, type TextFile } from './input-file.ts';
import { lineRecords } from './json.ts';
import { checkFileSize } from './limits.ts';
import { ProblemError, type Problem } from './problems.ts';
import { readEntries } from './read.ts';
import { Recognizer } from './recognize.ts';
import type { ImportedDocument } from './settle.ts';
import { concatenate } from './unpack.ts';

const LINE_FEED = 0x0a;

/** Whether the first line is a whole JSON object with a text, in an encoding that can be cut at line feeds. */
export function startsJsonl(opening: Uint8Array): boolean {
  const line = new TextDecoder().decode(opening.subarray(0, opening.indexOf(LINE_FEED) + 1)).trim();
  return line.startsWith('{') && line.endsWith('}') && line.includes('"text"') && !line.includes('\r');
}

/** Reads JSONL as it arrives. The documents before a broken line come out before its error is thrown. */
export async function* jsonlPieces(
  path: string,
  chunks: AsyncIterable<Uint8Array>,
  choices: Choices,
): AsyncGenerator<ImportedDocument> {
  const recognizer = new Recognizer([]);
  let [firstLine, documentsBefore] = [1, 0];
  for await (const piece of wholeLines(chunks)) {
    const file: TextFile = { path, text: decodeText(piece), firstLine, documentsBefore };
    firstLine += file.text.split('\n').length - 1;
    if (file.text.trim() === '') continue;

    const problems: Problem[] = [];
    const report = (problem: Problem) => void problems.push(problem);
    const found = await readEntries(path, recognizer.jsonEntries(file, lineRecords(file)), report);
    const documents = found.length > 0 ? settleBatch(found, choices, report).documents : [];
    const [first] = problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    for (const [{ line = 0 }, doc] of documents) if (line < (first?.line ?? Infinity)) yield doc;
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
