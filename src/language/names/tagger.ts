import type { DictionaryEntry } from '../../corpus/corpus.ts';
import { IREX_TYPES } from '../../corpus/entity-types.ts';
import { byPosition, overlaps, type Span } from '../../corpus/span.ts';
import type { LoadAsset, Token } from '../analysis.ts';
import { NAMES_ASSET } from '../assets.ts';
import { loadPacked } from '../packed.ts';
import type { Tokenizer } from '../tokenizer.ts';
import { unpackWeights, type Weights } from '../weights.ts';
import { candidatesOf } from './candidates.ts';
import { FeatureList } from './feature-list.ts';
import { listFeatures } from './features.ts';
import { probabilitiesOf, scoreCandidates, TYPE_COUNT } from './lattice.ts';
import type { Name } from './name.ts';
import { unitsOf } from './units.ts';
import { Vocabulary } from './vocabulary.ts';

export interface Tagger {
  /** The names of a text, in order. They never overlap, and each lies within one sentence. */
  tag(
    text: string,
    sentences: readonly Span[],
    tokens: readonly Token[],
    dictionary: readonly DictionaryEntry[],
  ): Name[];
}

const LEAST_PROBABILITY = 0.35;

export async function loadTagger(loadAsset: LoadAsset, { lexicon }: Tokenizer): Promise<Tagger> {
  const { weights } = await loadPacked<{ weights: Uint8Array }>(loadAsset, NAMES_ASSET);
  return createTagger(unpackWeights(weights), new Vocabulary(lexicon));
}

export function createTagger(weights: Weights, vocabulary: Vocabulary): Tagger {
  const list = new FeatureList();

  function tagSentence(text: string, tokens: readonly Token[]): Name[] {
    const units = unitsOf(text, tokens, vocabulary);
    const candidates = candidatesOf(units, vocabulary);
    const features = listFeatures(list, units, candidates, vocabulary);
    const probabilities = probabilitiesOf(scoreCandidates(weights, features, candidates), candidates);
    const cells: number[] = [];
    for (let cell = 0; cell < probabilities.length; cell++) {
      if (probabilities[cell] >= LEAST_PROBABILITY) cells.push(cell);
    }
    const names: Name[] = [];
    for (const cell of cells.sort((a, b) => probabilities[b] - probabilities[a])) {
      const { first, last } = candidates[Math.floor(cell / TYPE_COUNT)];
      const name = { start: units[first].start, end: units[last].end, type: IREX_TYPES[cell % TYPE_COUNT] };
      if (!names.some((other) => overlaps(other, name))) names.push(name);
    }
    return names.sort(byPosition);
  }

  return {
    tag(text, sentences, tokens) {
      let next = 0;
      return sentences.flatMap(({ end }) => {
        const first = next;
        while (next < tokens.length && tokens[next].start < end) next++;
        return tagSentence(text, tokens.slice(first, next));
      });
    },
  };
}
