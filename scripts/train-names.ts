import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { seededRandom } from '../src/boosting/random.ts';
import { loadAsset, SITE } from '../src/cli/assets.ts';
import { loadDocuments } from '../src/cli/input.ts';
import type { AnnotatedText } from '../src/corpus/document.ts';
import { IREX_TYPES, NAME_TYPES } from '../src/corpus/entity-types.ts';
import { overlaps } from '../src/corpus/span.ts';
import { parseMarkup } from '../src/formats/markup.ts';
import { NAMES_ASSET } from '../src/language/assets.ts';
import {
  exampleOf,
  trainWeights,
  type Conventions,
  type LabelledSentence,
} from '../src/language/names/training.ts';
import { Vocabulary } from '../src/language/names/vocabulary.ts';
import { pack } from '../src/language/packed.ts';
import { splitSentences } from '../src/language/sentences.ts';
import { loadTokenizer, type Tokenizer } from '../src/language/tokenizer.ts';
import { packWeights } from '../src/language/weights.ts';

const WITHOUT_ARTIFACTS = ['PERSON', 'LOCATION', 'ORGANIZATION'];

const CORPORA: Record<string, Conventions> = {
  wac: { types: IREX_TYPES, dialect: 0 },
  knbc: { types: IREX_TYPES, dialect: 0 },
  news: { types: WITHOUT_ARTIFACTS, dialect: 0 },
  gsd: { types: IREX_TYPES, dialect: 1 },
  stockmark: { types: NAME_TYPES, dialect: 2 },
};
const OWN_TEXTS = new URL('../data/training/', import.meta.url);
const OWN_CONVENTIONS: Conventions = { types: WITHOUT_ARTIFACTS, dialect: 0 };

const WEIGHT_STEP = 0.02;
const LEAST_WEIGHT = 0.03;

export async function trainNames(corporaFolder: string): Promise<void> {
  const tokenizer = await loadTokenizer(loadAsset);
  const vocabulary = new Vocabulary(tokenizer.lexicon);
  const sentences = await readSentences(corporaFolder, tokenizer);
  const examples = sentences.map((sentence) => exampleOf(sentence, vocabulary));
  const weights = trainWeights(examples, seededRandom(1));
  const bytes = pack({ weights: packWeights(weights, WEIGHT_STEP, LEAST_WEIGHT) });
  await mkdir(new URL('models/', SITE), { recursive: true });
  await writeFile(new URL(NAMES_ASSET, SITE), bytes);
  console.error(`${NAMES_ASSET}: ${examples.length} sentences, ${bytes.length} bytes`);
}

export async function readSentences(
  corporaFolder: string,
  tokenizer: Tokenizer,
): Promise<LabelledSentence[]> {
  const sentencesOf = ({ text, mentions = [] }: AnnotatedText, conventions: Conventions) =>
    splitSentences(text).map((sentence) => ({
      text,
      tokens: tokenizer.tokenize(text, sentence),
      names: mentions.filter((mention) => overlaps(mention, sentence)),
      conventions,
    }));

  const sentences: LabelledSentence[][] = [];
  for (const [name, conventions] of Object.entries(CORPORA)) {
    const documents = await loadDocuments([join(corporaFolder, `${name}-train.jsonl.gz`)], {
      typeOf: (label) => (label === 'FACILITY' ? 'LOCATION' : label),
    });
    for (const doc of documents) sentences.push(sentencesOf(doc, conventions));
  }
  for (const file of (await readdir(OWN_TEXTS)).sort()) {
    const documents = parseMarkup(await readFile(new URL(file, OWN_TEXTS), 'utf8'));
    for (const doc of documents) sentences.push(sentencesOf(doc, OWN_CONVENTIONS));
  }
  return sentences.flat();
}
