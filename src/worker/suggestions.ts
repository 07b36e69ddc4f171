import { LRUCache } from 'lru-cache';
import { detect, detectorOf as detectorOfModel, type Detector } from '../relations/detector.ts';
import type { ScoredPair } from '../relations/explanation.ts';
import { readModel } from '../relations/model-file.ts';
import { getCorpus, getModel } from '../storage/corpora.ts';
import type { StoredCorpus } from '../storage/database.ts';
import type { Library } from './library.ts';
import { CorpusLearner } from './suggestions-learner.ts';

/** A corpus's starting detector and, unless that is one of the paper's, what learns on top of it. */
interface Source {
  base: Detector;
  learner?: CorpusLearner;
}

const CACHED_CORPORA = 2;

/** What the model thinks of the pairs in a corpus's documents. It learns from the corpus's labels. */
export function createSuggestions(library: Library) {
  const sources = new LRUCache<number, Source & { basis: string }>({
    max: CACHED_CORPORA,
    dispose: ({ learner }) => learner?.stop(),
  });

  async function sourceOf(corpus: StoredCorpus): Promise<Source> {
    const { typePairs, dictionary } = corpus.settings;
    const basis = JSON.stringify([typePairs, dictionary, corpus.model]);
    const cached = () => (sources.get(corpus.id)?.basis === basis ? sources.get(corpus.id) : undefined);
    const base = cached()?.base ?? (await baseOf(corpus));
    const source = cached() ?? {
      basis,
      base,
      learner: base.featureSet === 'FULL' ? new CorpusLearner(library, corpus, base) : undefined,
    };
    sources.set(corpus.id, source);
    return source;
  }

  async function baseOf(corpus: StoredCorpus): Promise<Detector> {
    const file = await getModel(corpus);
    return file ? detectorOfModel(readModel(file.bytes)) : (await library.models()).detector;
  }

  /**
   * The detector that speaks for a corpus, at the corpus's threshold. It never waits for a full fit: see
   * `caughtUp`. Its `index` stays the same object until it has learned something.
   */
  async function detectorOf(corpusId: number): Promise<Detector> {
    const corpus = await getCorpus(corpusId);
    const { base, learner } = await sourceOf(corpus);
    const detector = (await learner?.detector()) ?? base;
    // A corpus's threshold is a probability, which the paper's models do not give.
    return { ...detector, threshold: (learner && corpus.settings.threshold) ?? detector.threshold };
  }

  /** Resolves once the detector reflects every label: at once, except after an import or a reload. */
  async function caughtUp(corpusId: number): Promise<void> {
    await (await sourceOf(await getCorpus(corpusId))).learner?.caughtUp();
  }

  /** Every candidate pair of a stored document, scored. */
  async function suggest(documentId: number): Promise<ScoredPair[]> {
    const { corpus, analysis } = await library.document(documentId);
    return detect(await detectorOf(corpus.id), analysis, corpus.settings.typePairs);
  }

  return { detectorOf, caughtUp, suggest };
}

export type Suggestions = ReturnType<typeof createSuggestions>;
