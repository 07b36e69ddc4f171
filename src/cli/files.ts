import { createReadStream, readFileSync, statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { concatenate } from '../corpus/bytes.ts';
import type { FileBytes } from '../formats/input-file.ts';
import { byPath, extensionOf, isClutter, STANDARD_INPUT, withoutExtension } from '../formats/paths.ts';
import { ProblemError, problemOf } from '../formats/problems.ts';
import { checkSize, damaged, isGzip } from '../formats/unpack.ts';

// From the paths on a command line to bytes.

/** Folders become their files, and a brat annotation file brings its text along. */
export async function expand(paths: string[]): Promise<string[]> {
  const listed: string[][] = [];
  for (const path of paths) {
    const isFolder = path !== STANDARD_INPUT && (await stat(path)).isDirectory();
    listed.push(isFolder ? await filesIn(path) : [path]);
  }
  const files = listed.flat().map((file) => file.replaceAll(sep, '/'));
  const given = new Set(files.map((path) => path.toLowerCase()));
  const expanded: string[] = [];
  for (const path of files) {
    const text = `${withoutExtension(path)}.txt`;
    const lacksText = extensionOf(path) === 'ann' && !given.has(text.toLowerCase());
    if (lacksText && (await stat(text).catch(() => undefined))) expanded.push(text);
    expanded.push(path);
  }
  return expanded;
}

/** A link to a folder is not followed: it could lead back to this one. */
async function filesIn(folder: string): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true }))
    .filter(({ name }) => !isClutter(name))
    .map((entry) => ({ path: join(folder, entry.name), entry }));
  const inside: string[][] = [];
  for (const { path, entry } of entries.sort(byPath)) {
    if (entry.isDirectory()) inside.push(await filesIn(path));
    else if (entry.isFile() || (await stat(path)).isFile()) inside.push([path]);
  }
  return inside.flat();
}

const CHUNK_BYTES = 2 ** 20;

/** A small file is read in one call: a stream for each of 30,000 brat files takes several times as long. */
async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  const status = path === STANDARD_INPUT ? undefined : statSync(path);
  if (status?.isFile() && status.size <= CHUNK_BYTES) yield readFileSync(path);
  else yield* status ? createReadStream(path, { highWaterMark: CHUNK_BYTES }) : process.stdin;
}

/** A whole file, refused as soon as it passes its limit. */
export async function collect(
  path: string,
  chunks: AsyncIterable<Uint8Array> = chunksOf(path),
): Promise<FileBytes> {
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

/** A file's content as it arrives, gzipped or not, with its first line or more to look at. */
export async function openStream(path: string) {
  const raw = await peek(chunksOf(path));
  return isGzip(raw.opening) ? peek(gunzipped(raw.chunks)) : raw;
}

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
    yield* pipeline(Readable.from(chunks), createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
  } catch (error) {
    throw damaged(error);
  }
}
