import * as z from 'zod';
import type { CorpusSettings } from '../corpus/corpus.ts';
import {
  MARKERS,
  type Completion,
  type CorpusDocument,
  type Judgement,
  type Mention,
} from '../corpus/document.ts';
import { InputError } from '../corpus/input-error.ts';
import { readModel } from '../relations/model-file.ts';
import { numberIds } from './draft.ts';
import { decodeText } from './encoding.ts';
import type { FileBytes } from './input-file.ts';
import { parseJson, validate } from './json.ts';
import { checkDocumentCount, checkFileSize, checkLineCount } from './limits.ts';
import { inUtf16 } from './offsets.ts';
import { LineError, problemOf, type Problem } from './problems.ts';
import { checkDraft, withoutCycles } from './settle.ts';

// Gzipped JSON lines in UTF-8: a header, each corpus followed by its documents, and an end mark.

const FORMAT = 'yukari-backup';
const VERSION = 1;

export interface ModelFile {
  name: string;
  bytes: Uint8Array;
}

export interface CorpusHeading {
  name: string;
  /** Tells one corpus from another of the same name. */
  createdAt: number;
  settings: CorpusSettings;
  model?: ModelFile;
}

export interface BackedUpCorpus extends CorpusHeading {
  documents: CorpusDocument[];
}

const span = z.object({ start: z.int(), end: z.int() });
const typePairs = z.array(z.tuple([z.string(), z.string()]).readonly()).readonly();
const authored = { annotator: z.string(), at: z.number().optional(), blind: z.literal(true).optional() };
const link = z.object({ from: z.int(), to: z.int(), word: span.optional(), type: z.string().optional() });

const mention = span.extend({
  id: z.int(),
  type: z.string(),
  entity: z.int(),
  tagged: z.literal(true).optional(),
});
const judgement = link.extend({
  ...authored,
  verdict: z.enum(['related', 'unrelated', 'unsure']),
  note: z.string().optional(),
  confirmed: z.literal(true).optional(),
});
const completion = z.object({ ...authored, typePairs, mentions: z.array(z.int()) });

const documentSchema = z.object({
  title: z.string(),
  text: z.string(),
  mentions: z.array(mention).optional(),
  sentences: z.array(span).optional(),
  phrases: z.array(span.extend({ head: z.int(), kind: z.enum(['D', 'P', 'A', 'I']) })).optional(),
  corrections: z
    .array(
      z.object({
        start: z.int(),
        marker: z.enum([...MARKERS, 'none']).optional(),
        headStart: z.int().optional(),
      }),
    )
    .optional(),
  zeros: z.array(span.extend({ case: z.string(), antecedents: z.array(span) })).optional(),
  judgements: z.array(judgement),
  completions: z.array(completion),
  suggestions: z.array(link.extend({ score: z.number() })).optional(),
});

const settingsSchema = z.object({
  typePairs,
  relationTypes: z.array(z.string()),
  guidelines: z.string(),
  dictionary: z.array(z.object({ name: z.string(), type: z.string() })),
  blind: z.boolean(),
  threshold: z.number().optional(),
});

const corpusSchema = z.object({
  name: z.string(),
  createdAt: z.number(),
  settings: settingsSchema,
  model: z.object({ name: z.string(), file: z.string() }).optional(),
});

/** Compiles only while the schemas know every field, so that a new one cannot go missing from backups. */
type Covers<Schema extends z.ZodType, Value> = keyof Value extends keyof z.infer<Schema> ? Schema : never;
documentSchema satisfies Covers<typeof documentSchema, CorpusDocument>;
mention satisfies Covers<typeof mention, Mention>;
judgement satisfies Covers<typeof judgement, Judgement>;
completion satisfies Covers<typeof completion, Completion>;
settingsSchema satisfies Covers<typeof settingsSchema, CorpusSettings>;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive() });
const lineSchema = z.object({
  corpus: corpusSchema.optional(),
  document: documentSchema.optional(),
  end: z.literal(true).optional(),
});

const jsonLine = (value: object): string => `${JSON.stringify(value)}\n`;

export const BACKUP_START = jsonLine({ format: FORMAT, version: VERSION });
export const BACKUP_END = jsonLine({ end: true });

export function backupCorpusLine({ name, createdAt, settings, model }: CorpusHeading): string {
  const file = model && { name: model.name, file: new TextDecoder().decode(model.bytes) };
  return jsonLine({ corpus: { name, createdAt, settings, model: file } });
}

export const backupDocumentLine = (doc: CorpusDocument): string => jsonLine({ document: contentOf(doc) });

export function* backupLines(corpora: BackedUpCorpus[]): Generator<string> {
  yield BACKUP_START;
  for (const corpus of corpora) {
    yield backupCorpusLine(corpus);
    for (const doc of corpus.documents) yield backupDocumentLine(doc);
  }
  yield BACKUP_END;
}

/** A document without what a file or a table has added to it. */
export function contentOf(doc: CorpusDocument): CorpusDocument {
  const {
    title,
    text,
    judgements,
    completions,
    mentions,
    sentences,
    phrases,
    corrections,
    zeros,
    suggestions,
  } = doc;
  const optional = Object.entries({ mentions, sentences, phrases, corrections, zeros, suggestions });
  return { title, text, judgements, completions, ...Object.fromEntries(optional.filter(([, list]) => list)) };
}

/** The lines that are not blank. They are decoded one by one, so that a damaged one spoils no other. */
function* recordsOf(bytes: Uint8Array) {
  for (let [start, line] = [0, 1]; start < bytes.length; line++) {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    checkLineCount(line);
    checkFileSize(end - start);
    const content = bytes.subarray(start, end);
    if (content.some((byte) => byte > 0x20))
      yield { line, read: () => parseJson({ line, source: decodeText(content, 'UTF8') }) };
    start = end;
  }
}

/** Reads what is sound and reports the rest. `pause` is awaited after each line. */
export async function readBackup(
  { path, bytes }: FileBytes,
  report: (problem: Problem) => void,
  pause?: () => Promise<void>,
): Promise<BackedUpCorpus[]> {
  const corpora: BackedUpCorpus[] = [];
  let [count, isWhole] = [0, false];
  for (const record of recordsOf(bytes)) {
    checkDocumentCount(++count);
    if (count === 1) checkVersion(record.read());
    try {
      const { corpus, document: doc, end = false } = validate(lineSchema, record.read());
      if (corpus) corpora.push(readCorpus(corpus));
      if (doc && corpora.length === 0) throw incomplete(record.line);
      if (doc) corpora[corpora.length - 1].documents.push(checked(doc));
      isWhole = end;
    } catch (error) {
      report(problemOf(error, { path, line: record.line }));
    }
    await pause?.();
  }
  if (!isWhole) report(problemOf(incomplete(count), { path }));
  return corpora;
}

function checkVersion(header: unknown): void {
  if (validate(headerSchema, header).version <= VERSION) return;
  throw new InputError({
    en: 'This backup was made by a newer Yukari. Update Yukari to open it.',
    ja: 'このバックアップは新しいバージョンの Yukari で作成されています。Yukari を更新してから開いてください。',
  });
}

function readCorpus({ model, ...heading }: z.infer<typeof corpusSchema>): BackedUpCorpus {
  const file = model && { name: model.name, bytes: new TextEncoder().encode(model.file) };
  if (file) readModel(file.bytes);
  return { ...heading, model: file, documents: [] };
}

function checked(doc: CorpusDocument): CorpusDocument {
  const draft = { ...doc, format: 'backup' as const, annotators: [] };
  checkDraft(draft);
  inUtf16(draft, 'utf16');
  const numberOf = numberIds(doc.mentions?.map(({ id }) => id) ?? []);
  for (const { from, to } of [...doc.judgements, ...(doc.suggestions ?? [])]) [from, to].forEach(numberOf);
  return doc.phrases ? { ...doc, phrases: withoutCycles(doc.phrases) } : doc;
}

function incomplete(line: number): LineError {
  return new LineError(line, {
    en: 'Part of the backup is missing. Use another copy, or restore the documents that are left.',
    ja: 'バックアップの一部が欠けています。別のコピーを使うか、残っている文書だけを復元してください。',
  });
}
