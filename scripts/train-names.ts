import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { seededRandom } from '../src/boosting/random.ts';
import { loadAsset, SITE } from '../src/cli/assets.ts';
import { loadDocuments } from '../src/cli/input.ts';
import type { AnnotatedText } from '../src/corpus/document.ts';
import { IREX_TYPES, NAME_TYPES } from '../src/corpus/entity-types.ts';
import { NAMES_ASSET } from '../src/language/assets.ts';
import type { Conventions, LabelledText } from '../src/language/names/labels.ts';
import { trainModel } from '../src/language/names/training.ts';
import { nameSwapper } from '../src/language/names/swapping.ts';
import { Vocabulary } from '../src/language/names/vocabulary.ts';
import { pack } from '../src/language/packed.ts';
import { splitSentences } from '../src/language/sentences.ts';
import { loadTokenizer, type Tokenizer } from '../src/language/tokenizer.ts';
import { readOwnTexts } from './own-texts.ts';

const WITHOUT_ARTIFACTS = ['PERSON', 'LOCATION', 'ORGANIZATION'];

const CORPORA: Record<string, Conventions> = {
  wac: { types: IREX_TYPES, dialect: 0 },
  knbc: { types: IREX_TYPES, dialect: 0 },
  news: { types: WITHOUT_ARTIFACTS, dialect: 0 },
  gsd: { types: IREX_TYPES, dialect: 1 },
  stockmark: { types: NAME_TYPES, dialect: 2 },
};
const SWAPPED_COPIES = 3;
const SEED = 1;
const OWN_CONVENTIONS: Conventions = { types: WITHOUT_ARTIFACTS, dialect: 0 };

/** IREX counts a facility as a location. The other labels outside IREX stay, and leave their spans open. */
export const typeOf = (label: string): string => (label === 'FACILITY' ? 'LOCATION' : label);

export async function train(corporaFolder: string): Promise<void> {
  const tokenizer = await loadTokenizer(loadAsset);
  const texts = await readTexts(corporaFolder, tokenizer);
  const model = trainModel(texts, new Vocabulary(tokenizer.lexicon), seededRandom(SEED));
  const bytes = pack(model);
  await mkdir(new URL('models/', SITE), { recursive: true });
  await writeFile(new URL(NAMES_ASSET, SITE), bytes);
  console.error(`${NAMES_ASSET}: ${texts.length} texts, ${bytes.length} bytes`);
}

async function readTexts(corporaFolder: string, tokenizer: Tokenizer): Promise<LabelledText[][]> {
  const families: LabelledText[][] = [];
  const swapNames = nameSwapper(tokenizer.lexicon, seededRandom(SEED));
  function add(documents: readonly AnnotatedText[], conventions: Conventions, copies = 0): void {
    for (const { text, mentions: names = [] } of documents) {
      const swapped = Array.from({ length: copies }, () => swapNames({ text, names }));
      families.push(
        [{ text, names }, ...swapped].map((version) => {
          const sentences = splitSentences(version.text).map((span) =>
            tokenizer.tokenize(version.text, span),
          );
          return { ...version, sentences, conventions };
        }),
      );
    }
  }

  for (const [name, conventions] of Object.entries(CORPORA)) {
    add(await loadDocuments([join(corporaFolder, `${name}-train.jsonl.gz`)], { typeOf }), conventions);
  }
  for (const folder of ['training/', 'names/'])
    add(await readOwnTexts(folder), OWN_CONVENTIONS, SWAPPED_COPIES);
  return families;
}
