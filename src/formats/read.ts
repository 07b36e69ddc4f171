import { InputError } from '../corpus/input-error.ts';
import type { Draft } from './draft.ts';
import { decodeText, type FileBytes, type TextFile } from './input-file.ts';
import { typeOfLabel } from './label-names.ts';
import { inUtf16, type OffsetUnit } from './offsets.ts';
import { describeProblem, problemOf, type Problem } from './problems.ts';
import { recognize, type InputFormat } from './recognize.ts';
import { checkDraft, documentOf, judgedTypePairs, markDone, type ImportedDocument } from './settle.ts';
import { unpack } from './unpack.ts';

export interface ReadOptions {
  /** The entity type for a file's label. By default PER and 人名 are PERSON, and so on. */
  typeOf?: (label: string) => string;
  unit?: OffsetUnit;
}

export interface Reading {
  documents: ImportedDocument[];
  problems: Problem[];
  formats: InputFormat[];
}

export async function readFiles(packed: FileBytes[], options: ReadOptions = {}): Promise<Reading> {
  const { files, problems } = await unpack(packed);
  const reading: Reading = { documents: [], problems, formats: [] };
  for (const { path, bytes } of files) {
    try {
      readText({ path, text: decodeText(bytes) }, options, reading);
    } catch (error) {
      problems.push(problemOf(error, { path }));
    }
  }
  return reading;
}

export function readText(
  file: TextFile,
  { typeOf = typeOfLabel, unit }: ReadOptions,
  reading: Reading,
): void {
  const { format, entries } = recognize(file);
  const read: [Draft, ImportedDocument][] = [];
  for (const { line, read: readEntry } of entries) {
    try {
      const draft = readEntry();
      checkDraft(draft);
      read.push([draft, documentOf(inUtf16(draft, unit ?? 'utf16'), typeOf)]);
    } catch (error) {
      reading.problems.push(problemOf(error, { path: file.path, line }));
    }
  }
  const typePairs = judgedTypePairs(read.map(([, doc]) => doc));
  for (const [draft, doc] of read) {
    markDone(doc, draft.annotators, draft.done ?? typePairs);
    reading.documents.push(doc);
  }
  reading.formats.push(format);
}

/** All of the documents, or an error that names the first problem. */
export async function readDocuments(files: FileBytes[], options?: ReadOptions): Promise<ImportedDocument[]> {
  const { documents, problems } = await readFiles(files, options);
  if (problems.length > 0) throw new InputError(describeProblem(problems[0]));
  return documents;
}
