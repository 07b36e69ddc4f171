import { detect, type Detector } from '../relations/detector.ts';
import type { ScoredPair } from '../relations/explanation.ts';
import { getCorpus } from '../storage/corpora.ts';
import type { Library } from './library.ts';

/** What the model thinks of the pairs in a corpus's documents. */
export function createSuggestions(library: Library) {
  /** The detector that speaks for a corpus, at the corpus's threshold. */
  async function detectorOf(corpusId: number): Promise<Detector> {
    const [{ detector }, { settings }] = await Promise.all([library.models(), getCorpus(corpusId)]);
    return { ...detector, threshold: settings.threshold ?? detector.threshold };
  }

  /** Every candidate pair of a stored document, scored. */
  async function suggest(documentId: number): Promise<ScoredPair[]> {
    const { corpus, analysis } = await library.document(documentId);
    return detect(await detectorOf(corpus.id), analysis, corpus.settings.typePairs);
  }

  return { detectorOf, suggest };
}

export type Suggestions = ReturnType<typeof createSuggestions>;
