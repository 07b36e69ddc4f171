import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { FileBytes } from '../formats/input-file.ts';
import { readDocuments, type ReadOptions } from '../formats/read.ts';
import type { ImportedDocument } from '../formats/settle.ts';
import { byPath, isClutter } from '../formats/unpack.ts';

/** The documents of files, folders and `-` (standard input), each labelled file done for its type pairs. */
export async function loadDocuments(paths: string[], options?: ReadOptions): Promise<ImportedDocument[]> {
  const files: FileBytes[] = [];
  for (const path of await expand(paths)) {
    files.push({ path, bytes: await buffer(path === '-' ? process.stdin : createReadStream(path)) });
  }
  return readDocuments(files, options);
}

/** The same documents one by one, for work that does not need to know which are done. */
export async function* streamDocuments(
  paths: string[],
  options?: ReadOptions,
): AsyncGenerator<ImportedDocument> {
  yield* await loadDocuments(paths, options);
}

async function expand(paths: string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    if (path === '-' || !(await stat(path)).isDirectory()) files.push(path);
    else {
      const entries = await readdir(path, { withFileTypes: true });
      const inside = entries
        .filter(({ name }) => !isClutter(name))
        .map(({ name }) => ({ path: join(path, name) }));
      files.push(...(await expand(inside.sort(byPath).map((entry) => entry.path.replaceAll(sep, '/')))));
    }
  }
  return files;
}
