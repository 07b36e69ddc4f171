import { readFileSync } from 'node:fs';
import { readTreeFile, type LabelledTrees } from '../boosting/tree-file.ts';
import { InputError } from '../corpus/input-error.ts';

/** Parses a file, and names it in any complaint. */
export function parseFile<T>(path: string, parse: (bytes: Uint8Array) => T): T {
  try {
    return parse(readFileSync(path));
  } catch (error) {
    throw error instanceof InputError ? new Error(`${path}: ${error.message}`, { cause: error }) : error;
  }
}

export function loadTrees(path: string): LabelledTrees {
  const examples = parseFile(path, readTreeFile);
  if (examples.forest.size > 0) return examples;
  throw new Error(`${path} has no trees. Give one example a line, such as +1 (a(b)(c)).`);
}
