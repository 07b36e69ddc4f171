import type { CenteringRules } from '../centering/rules.ts';
import { addToConcordance, emptyConcordance, type PairQuery } from '../evaluation/concordance.ts';
import { addToEffect, noEffect } from '../evaluation/variant-effect.ts';
import { doneTypePairs } from '../formats/agreed.ts';
import { hasTypePair } from '../corpus/entity-types.ts';
import { detect, tuplesOf } from '../relations/detector.ts';
import { addTies, type Tie } from '../relations/network.ts';
import { getCorpus } from '../storage/corpora.ts';
import type { StoredCorpus } from '../storage/database.ts';
import { throttled, type OnProgress } from './experiments/progress.ts';
import type { AnalyzedDocument, Library } from './library.ts';
import type { Suggestions } from './suggestions.ts';

/** The jobs that read a whole corpus once and train nothing. */
export function createSurveys(library: Library, suggestions: Suggestions) {
  async function visit(
    corpus: StoredCorpus,
    onProgress: OnProgress,
    signal: AbortSignal,
    add: (analyzed: AnalyzedDocument) => void,
  ) {
    const report = throttled(onProgress);
    for await (const analyzed of library.documents(corpus, signal)) {
      add(analyzed);
      report(() => ({ stage: 'reading', fraction: analyzed.fraction }));
    }
  }

  return {
    async concordance(
      corpusId: number,
      query: PairQuery,
      limit: number,
      onProgress: OnProgress,
      signal: AbortSignal,
    ) {
      const corpus = await getCorpus(corpusId);
      const concordance = emptyConcordance();
      await visit(corpus, onProgress, signal, (analyzed) =>
        addToConcordance(concordance, analyzed, corpus.settings.typePairs, query, limit),
      );
      return concordance;
    },

    async variantEffect(
      corpusId: number,
      rules: CenteringRules,
      onProgress: OnProgress,
      signal: AbortSignal,
    ) {
      const corpus = await getCorpus(corpusId);
      const effect = noEffect();
      await visit(corpus, onProgress, signal, (analyzed) =>
        addToEffect(effect, analyzed, corpus.settings.typePairs, rules),
      );
      return effect;
    },

    /** The model speaks only where a document is not done, and never in a blind corpus. */
    async network(corpusId: number, onProgress: OnProgress, signal: AbortSignal): Promise<Tie[]> {
      const corpus = await getCorpus(corpusId);
      const { typePairs, blind } = corpus.settings;
      const detector = blind ? undefined : await suggestions.detectorOf(corpusId);
      const ties = new Map<string, Tie>();
      await visit(corpus, onProgress, signal, ({ doc, analysis }) => {
        const done = doneTypePairs(doc);
        const open = typePairs.filter(([a, b]) => !hasTypePair(done, a, b));
        const predicted = detector ? tuplesOf(detect(detector, analysis, open)) : [];
        addTies(ties, { ...doc, mentions: analysis.mentions }, typePairs, predicted);
      });
      return [...ties.values()];
    },
  };
}
