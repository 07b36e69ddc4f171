import { readdir, readFile } from 'node:fs/promises';
import type { CorpusDocument } from '../src/corpus/document.ts';
import { parseMarkup } from '../src/formats/markup.ts';

const DATA = new URL('../data/', import.meta.url);

/** The documents of a file under data/, or of a folder there if the path ends in a slash. */
export async function readOwnTexts(path: string): Promise<CorpusDocument[]> {
  const url = new URL(path, DATA);
  const files = path.endsWith('/') ? (await readdir(url)).sort().map((name) => new URL(name, url)) : [url];
  const sources = await Promise.all(files.map((file) => readFile(file, 'utf8')));
  return sources.flatMap(parseMarkup);
}
