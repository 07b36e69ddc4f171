import { hasColumn } from '../formats/csv-reader.ts';
import type { FileBytes } from '../formats/input-file.ts';
import { jsonlPieces, startsJsonl } from '../formats/jsonl-stream.ts';
import { checkDocumentCount, checkTotalSize } from '../formats/limits.ts';
import { STANDARD_INPUT } from '../formats/paths.ts';
import { describeProblem, ProblemError, problemOf } from '../formats/problems.ts';
import { noDocuments, readFiles, type Reading, type ReadOptions, type Remarks } from '../formats/read.ts';
import type { ImportedDocument } from '../formats/settle.ts';
import { collect, expand, openStream } from './files.ts';
import { warn } from './messages.ts';

interface LoadOptions extends ReadOptions {
  skipBroken?: boolean;
}

/** The documents of files, folders and `-` (standard input), each labelled file done for its type pairs. */
export async function loadDocuments(paths: string[], options: LoadOptions = {}): Promise<ImportedDocument[]> {
  return (await loadFiles(paths, options)).documents;
}

export async function loadFiles(paths: string[], options: LoadOptions): Promise<Reading> {
  const expanded = await expand(paths);
  checkDocumentCount(expanded.length);
  const files: FileBytes[] = [];
  let total = 0;
  for (const path of expanded) {
    const file = await collect(path);
    files.push(file);
    total += file.bytes.length;
    checkTotalSize(total);
  }
  return readOrFail(files, options);
}

const UNLABELLED: LoadOptions = { ignoreRelations: true };

/**
 * The same documents as they arrive, for work that ignores relations. JSONL is never in memory whole, and
 * has no limit of size.
 */
export async function* streamDocuments(paths: string[]): AsyncGenerator<ImportedDocument[]> {
  const files = await expand(paths);
  if (files.length === 0) throw noDocuments();
  let waiting: string[] = [];
  for (const path of files) {
    if (path !== STANDARD_INPUT && !/\.(jsonl|ndjson)(\.gz)?$/i.test(path)) {
      waiting.push(path);
      continue;
    }
    if (waiting.length > 0) yield await loadDocuments(waiting, UNLABELLED);
    waiting = [];
    yield* streamFile(path);
  }
  if (waiting.length > 0) yield await loadDocuments(waiting, UNLABELLED);
}

async function* streamFile(given: string): AsyncGenerator<ImportedDocument[]> {
  const path = given.replace(/\.gz$/i, '');
  const said = new Set<string>();
  function remark(remarks: Remarks): void {
    for (const line of describeRemarks(remarks)) {
      if (!said.has(line)) warn(line);
      said.add(line);
    }
  }
  try {
    const { opening, chunks } = await openStream(given);
    if (startsJsonl(opening)) yield* jsonlPieces(path, chunks, remark);
    else yield (await readOrFail([await collect(path, chunks)], UNLABELLED)).documents;
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError(problemOf(error, { path }));
  }
}

async function readOrFail(files: FileBytes[], options: LoadOptions): Promise<Reading> {
  const reading = await readFiles(files, options);
  const { documents, problems, notes, columns } = reading;
  const { textColumn, skipBroken, unitOf } = options;
  if (textColumn !== undefined && columns.length > 0 && !hasColumn(columns, textColumn))
    throw new Error(`No column is called "${textColumn}". Give --text-column one of: ${columns.join(', ')}.`);
  if (problems.length > 0 && !skipBroken) throw new ProblemError(problems[0]);
  for (const problem of problems) warn(describeProblem(problem).en);
  if (documents.length === 0) throw noDocuments();
  const ambiguities = reading.ambiguities.filter(({ path }) => !unitOf?.(path));
  describeRemarks({ notes, ambiguities }).forEach(warn);
  return reading;
}

function describeRemarks({ notes, ambiguities }: Remarks): string[] {
  const offsets = ambiguities.map(({ path, options }) => {
    const [used, ...others] = options.map(({ unit }) => unit);
    return `${path}: Offsets were read as ${used}; "convert --offsets" also takes ${others.join(', ')}.`;
  });
  return [...notes.map(({ en }) => en), ...offsets];
}
