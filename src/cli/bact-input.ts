import { readFileSync } from 'node:fs';
import { readTrees } from '../boosting/bact-files.ts';
import { InputError } from '../corpus/input-error.ts';

/** Parses a UTF-8 file, and names it in any complaint. */
export function parseFile<T>(path: string, parse: (text: string) => T): T {
  const bytes = readFileSync(path);
  try {
    return parse(decode(bytes));
  } catch (error) {
    throw error instanceof InputError ? new Error(`${path}: ${error.message}`, { cause: error }) : error;
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError(
      {
        en: 'This is not UTF-8 text. Convert it first.',
        ja: 'UTF-8 のテキストではありません。先に変換してください。',
      },
      { cause },
    );
  }
}

export function loadTrees(path: string): ReturnType<typeof readTrees> {
  const examples = parseFile(path, readTrees);
  if (examples.forest.size > 0) return examples;
  throw new Error(`${path} has no trees. Give one example a line, such as +1 (a(b)(c)).`);
}
