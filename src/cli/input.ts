import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../corpus/input-error.ts';
import { type FileBytes } from '../formats/input-file.ts';
import { byPath, extensionOf, isClutter, withoutExtension } from '../formats/paths.ts';
import { jsonlPieces, startsJsonl } from '../formats/jsonl-stream.ts';
import { checkTotalSize } from '../formats/limits.ts';
import { describeProblem, ProblemError, problemOf } from '../formats/problems.ts';
import { noDocuments, readFiles, type ReadOptions } from '../formats/read.ts';
import type { ImportedDocument } from '../formats/settle.ts';
import { checkSize, concatenate, damaged, isGzip } from '../formats/unpack.ts';

const STANDARD_INPUT = '-';

/** The documents of files, folders and `-` (standard input), each labelled file done for its type pairs. */
export async function loadDocuments(
  paths: string[],
  options: ReadOptions & { skipBroken?: boolean } = {},
): Promise<ImportedDocument[]> {
  return (await loadFiles(paths, options)).documents;
}

export async function loadFiles(paths: string[], options: ReadOptions & { skipBroken?: boolean }) {
  const files: FileBytes[] = [];
  let total = 0;
  for (const path of await expand(paths)) {
    const file = await collect(path, chunksOf(path));
    files.push(file);
    total += file.bytes.length;
    checkTotalSize(total);
  }
  return readOrFail(files, options);
}

/** The same documents one by one, for work that ignores what is done. JSONL is never in memory whole, and has no limit of size. */
export async function* streamDocuments(
  paths: string[],
  options: ReadOptions = {},
): AsyncGenerator<ImportedDocument> {
  let waiting: string[] = [];
  for (const path of await expand(paths)) {
    if (path !== STANDARD_INPUT && !/\.(jsonl|ndjson)(\.gz)?$/i.test(path)) {
      waiting.push(path);
      continue;
    }
    if (waiting.length > 0) yield* await loadDocuments(waiting, options);
    waiting = [];
    yield* streamFile(path, options);
  }
  if (waiting.length > 0) yield* await loadDocuments(waiting, options);
}

async function* streamFile(given: string, options: ReadOptions): AsyncGenerator<ImportedDocument> {
  const path = given.replace(/\.gz$/i, '');
  try {
    const raw = await peek(chunksOf(given));
    const { opening, chunks } = isGzip(raw.opening) ? await peek(gunzipped(raw.chunks)) : raw;
    if (startsJsonl(opening)) yield* jsonlPieces(path, chunks, options);
    else yield* (await readOrFail([await collect(path, chunks)], options)).documents;
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError(problemOf(error, { path }));
  }
}

async function readOrFail(files: FileBytes[], options: ReadOptions & { skipBroken?: boolean }) {
  const reading = await readFiles(files, options);
  const { documents, problems, notes, ambiguities } = reading;
  if (problems.length > 0 && !options.skipBroken) throw new ProblemError(problems[0]);
  for (const { en } of [...problems.map(describeProblem), ...notes]) console.error(`yukari: ${en}`);
  for (const ambiguity of ambiguities.filter(({ path }) => !options.unitOf?.(path))) {
    const [used, ...others] = ambiguity.options.map(({ unit }) => unit);
    console.error(
      `yukari: ${ambiguity.path}: Offsets were read as ${used}; "convert --offsets" also takes ${others.join(', ')}.`,
    );
  }
  if (documents.length === 0) throw noDocuments();
  return reading;
}

const chunksOf = (path: string): AsyncIterable<Uint8Array> =>
  path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });

async function collect(path: string, chunks: AsyncIterable<Uint8Array>): Promise<FileBytes> {
  const collected: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of chunks) {
      collected.push(chunk);
      size += chunk.length;
      checkSize(collected[0], size);
    }
  } catch (error) {
    throw new ProblemError(problemOf(error, { path }));
  }
  return { path, bytes: concatenate(collected) };
}

/** The stream's first line or more, and the whole stream. */
async function peek(source: AsyncIterable<Uint8Array>) {
  const rest = source[Symbol.asyncIterator]();
  const read: Uint8Array[] = [];
  for (let next = await rest.next(); !next.done; next = await rest.next()) {
    read.push(next.value);
    if (next.value.includes(0x0a) || read.length > 100) break;
  }
  const opening = concatenate(read);
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield opening;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { opening, chunks: whole() };
}

async function* gunzipped(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    // A failure of the pipeline also ends the iteration, which reports it.
    yield* pipeline(Readable.from(chunks), createGunzip({ chunkSize: 2 ** 20 }), () => undefined);
  } catch (error) {
    throw damaged(error);
  }
}

/** Folders become their files, and a brat annotation file brings its text along. */
async function expand(paths: string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    const status =
      path === STANDARD_INPUT ? undefined : await stat(path).catch(() => Promise.reject(unreadable(path)));
    for (const file of status?.isDirectory() ? await filesIn(path) : [path])
      files.push(file.replaceAll(sep, '/'));
  }
  const given = new Set(files.map((path) => path.toLowerCase()));
  for (const path of files.filter((file) => extensionOf(file) === 'ann')) {
    const text = `${withoutExtension(path)}.txt`;
    if (!given.has(text.toLowerCase()) && (await stat(text).catch(() => undefined)))
      files.splice(files.indexOf(path), 0, text);
  }
  return files;
}

/** A link to a folder is not followed: it could lead back to this one. */
async function filesIn(folder: string): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !isClutter(name));
  const inside: string[][] = [];
  for (const { path, entry } of entries
    .map((entry) => ({ path: join(folder, entry.name), entry }))
    .sort(byPath)) {
    if (entry.isDirectory()) inside.push(await filesIn(path));
    else if (entry.isFile() || (await stat(path)).isFile()) inside.push([path]);
  }
  return inside.flat();
}

function unreadable(path: string): InputError {
  return new InputError({
    en: `${path}: There is no such file or folder. Check the path.`,
    ja: `${path}: ファイルまたはフォルダーが見つかりません。パスを確認してください。`,
  });
}
