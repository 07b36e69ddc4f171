import { InputError, type Localized } from '../corpus/input-error.ts';
import { readModel } from '../relations/model-file.ts';
import { readBackup, type BackedUpCorpus, type ModelFile } from './backup.ts';
import { settleBatch, type Ambiguity, type Choices, type Found } from './batch.ts';
import type { Entry, InputFormat } from './draft.ts';
import { decode, isLegacy } from './encoding.ts';
import { ownFormatOf, type FileBytes } from './input-file.ts';
import { nameOf } from './paths.ts';
import { checkDocumentCount, LIMITS } from './limits.ts';
import { describeOmissions, type Omission } from './omissions.ts';
import { describeProblem, ProblemError, problemOf, type Problem } from './problems.ts';
import { Recognizer, type RecognizeOptions } from './recognize.ts';
import { checkDraft, type ImportedDocument } from './settle.ts';
import { unpack } from './unpack.ts';

export interface ReadOptions extends Choices, RecognizeOptions {
  /** Awaited between documents, with the share of the files that has been read. */
  onStep?: (fraction: number) => Promise<void>;
}

export interface Reading {
  /** In the order of the files, those of backups included. */
  documents: ImportedDocument[];
  backups: BackedUpCorpus[];
  models: ModelFile[];
  formats: InputFormat[];
  problems: Problem[];
  /** What was left out or put right. */
  notes: Localized[];
  ambiguities: Ambiguity[];
  /** The annotator names that were given to labels without one. */
  namesGiven: string[];
  /** The column names of any tables, and the one that was taken as the text. */
  columns: string[];
  textColumn?: string;
}

/** What the user should know about documents that were read. */
export type Remarks = Pick<Reading, 'notes' | 'ambiguities'>;

/** The one entrance for files of any format. It reads what it can, and lists what it cannot. */
export async function readFiles(packed: FileBytes[], options: ReadOptions = {}): Promise<Reading> {
  const { files, problems } = await unpack(packed);
  const report = (problem: Problem) => {
    if (problems.push(problem) > LIMITS.problems) throw new TooManyProblems(problems[0]);
  };
  async function attempt(path: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error instanceof TooManyProblems) throw error;
      report(problemOf(error, { path }));
    }
  }

  const recognizer = new Recognizer(files, options);
  const sources: FileBytes[] = [];
  for (const file of files) await attempt(file.path, () => recognizer.absorb(file) || sources.push(file));

  const models: ModelFile[] = [];
  const contents: { found: Found[]; backups: BackedUpCorpus[] }[] = [];
  const encodings: Omission[] = [];
  let count = 0;
  for (const [index, file] of sources.entries()) {
    const { path, bytes } = file;
    const pause = async () => options.onStep?.(index / sources.length);
    await attempt(path, async () => {
      const own = ownFormatOf(bytes);
      if (own === 'detector') models.push(checkedModel(file));
      else if (own === 'backup') contents.push({ found: [], backups: await readBackup(file, report, pause) });
      else {
        const { text, encoding } = decode(bytes);
        const found = await readEntries(path, recognizer.entriesOf({ path, text }), report, pause);
        if (isLegacy(encoding)) encodings.push(encoding);
        contents.push({ found, backups: [] });
        count += found.length;
      }
    });
    checkDocumentCount(count);
  }

  const settled = batchesOf(contents.map(({ found }) => found)).map((batch) =>
    settleBatch(batch, options, report),
  );
  const documentOf = new Map(settled.flatMap(({ documents }) => [...documents]));
  const drafts = Array.from(documentOf.keys(), ({ draft }) => draft);
  const backups = contents.flatMap((content) => content.backups);
  return {
    documents: contents.flatMap((content) => [
      ...content.found.flatMap((found) => documentOf.get(found) ?? []),
      ...content.backups.flatMap(({ documents }) => documents),
    ]),
    backups,
    models,
    formats: [...new Set([...backups.map(() => 'backup' as const), ...drafts.map(({ format }) => format)])],
    problems: problems.sort((a, b) => a.path.localeCompare(b.path) || (a.line ?? 0) - (b.line ?? 0)),
    notes: describeOmissions([...encodings, ...settled.flatMap(({ omitted }) => omitted)]),
    ambiguities: settled.flatMap(({ ambiguity }) => ambiguity ?? []),
    namesGiven: [...new Set(settled.flatMap(({ namesGiven }) => [...namesGiven]))],
    columns: [...recognizer.columns],
    textColumn: recognizer.textColumn,
  };
}

function checkedModel({ path, bytes }: FileBytes): ModelFile {
  readModel(bytes);
  return { name: nameOf(path), bytes };
}

export async function readEntries(
  path: string,
  entries: Iterable<Entry>,
  report: (problem: Problem) => void,
  pause?: () => Promise<void>,
): Promise<Found[]> {
  const found: Found[] = [];
  let count = 0;
  for (const { line, read } of entries) {
    checkDocumentCount(++count);
    try {
      const draft = read();
      checkDraft(draft);
      found.push({ path, line, draft });
    } catch (error) {
      report(problemOf(error, { path, line }));
    }
    await pause?.();
  }
  if (count === 0) throw noDocuments();
  return found;
}

function batchesOf(files: Found[][]): Found[][] {
  const singles = Map.groupBy(files.filter((file) => file.length === 1).flat(), ({ draft }) => draft.format);
  return [...files.filter((file) => file.length > 1), ...singles.values()];
}

export function noDocuments(): InputError {
  return new InputError({
    en: 'There are no documents here. Choose a file that has some text.',
    ja: '文書がありません。本文のあるファイルを選んでください。',
  });
}

class TooManyProblems extends InputError {
  constructor(first: Problem) {
    const { en, ja } = describeProblem(first);
    super({
      en: `More than ${LIMITS.problems} documents cannot be read. The first is ${en}`,
      ja: `読めない文書が${LIMITS.problems}件を超えています。最初の問題: ${ja}`,
    });
  }
}

/** All of the documents, or an error that names the first problem. */
export async function readDocuments(files: FileBytes[], options?: ReadOptions): Promise<ImportedDocument[]> {
  const { documents, problems } = await readFiles(files, options);
  if (problems.length > 0) throw new ProblemError(problems[0]);
  return documents;
}
