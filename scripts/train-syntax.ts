import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadAsset, SITE } from '../src/cli/assets.ts';
import { loadDocuments } from '../src/cli/input.ts';
import { SYNTAX_ASSET } from '../src/language/assets.ts';
import { packSyntaxModel } from '../src/language/syntax/model.ts';
import { readParsedSentence } from '../src/language/syntax/notation.ts';
import { trainSyntaxModel } from '../src/language/syntax/training.ts';
import { loadTokenizer } from '../src/language/tokenizer.ts';

const TREEBANKS = ['wac-train.jsonl.gz', 'knbc-train.jsonl.gz'];
const OWN_SENTENCES = new URL('../data/bunsetsu/', import.meta.url);
/** The project's own sentences are few, and the only ones in the style of notices and news. */
const OWN_REPEATS = 5;

async function readOwnSentences() {
  const names = (await readdir(OWN_SENTENCES)).sort();
  const files = await Promise.all(names.map((name) => readFile(new URL(name, OWN_SENTENCES), 'utf8')));
  return files.flatMap((file) => file.trim().split('\n')).map(readParsedSentence);
}

/** Trains the bunsetsu chunker and the dependency parser, and writes their shipped model. */
export async function train(corporaFolder: string): Promise<void> {
  const treebanks = await loadDocuments(TREEBANKS.map((name) => join(corporaFolder, name)));
  const own = await readOwnSentences();
  const repeated = Array.from({ length: OWN_REPEATS }, () => own).flat();
  const model = trainSyntaxModel([...treebanks, ...repeated], await loadTokenizer(loadAsset));
  await writeFile(new URL(SYNTAX_ASSET, SITE), packSyntaxModel(model));
}
