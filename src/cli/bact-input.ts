import { readFileSync } from 'node:fs';
import { readTreeFile, type LabelledTrees } from '../boosting/tree-file.ts';
import { failureAt } from './messages.ts';

/** Parses a file, and names it in any complaint. */
export function parseFile<T>(path: string, parse: (text: string) => T): T {
  try {
    return parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    throw failureAt(path, error);
  }
}

export function loadTrees(path: string): LabelledTrees {
  const examples = parseFile(path, readTreeFile);
  if (examples.forest.size > 0) return examples;
  throw new Error(`${path} has no trees. Give one example a line, such as +1 (a(b)(c)).`);
}
