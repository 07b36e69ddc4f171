import type { TypePair } from '../corpus/entity-types.ts';
import { readingOf, type Reading } from '../language/analysis.ts';
import { detect, tuplesOf, type Detector } from '../relations/detector.ts';
import { explain } from '../relations/explain.ts';
import type { Explanation, ScoredPair } from '../relations/explanation.ts';
import type { Library, Source } from './library.ts';
import type { Suggestions } from './suggestions.ts';

/** A text with the best mention pair of each of its entity pairs, related or not. */
export interface Findings {
  reading: Reading;
  tuples: ScoredPair[];
}

export interface Inspection {
  reading: Reading;
  explanation: Explanation;
}

/** The calls that look at one text. */
export function createInspection(library: Library, suggestions: Suggestions) {
  async function detectorFor(source: Source): Promise<Detector> {
    if ('text' in source) return (await library.models()).detector;
    return suggestions.detectorOf((await library.document(source.documentId)).corpus.id);
  }

  return {
    analysis: (source: Source) => library.analysis(source),

    reading: async (source: Source) => readingOf(await library.analysis(source)),

    async find(source: Source, typePairs: readonly TypePair[]): Promise<Findings> {
      const analysis = await library.analysis(source);
      return {
        reading: readingOf(analysis),
        tuples: tuplesOf(detect(await detectorFor(source), analysis, typePairs)),
      };
    },

    /** Explains any two mentions, given by id in either order. Undefined if either is gone. */
    async inspect(source: Source, from: number, to: number): Promise<Inspection | undefined> {
      const analysis = await library.analysis(source);
      const [antecedent, following] = analysis.mentions.filter(({ id }) => id === from || id === to);
      if (!following) return undefined;
      const explanation = explain(await detectorFor(source), analysis, { antecedent, following });
      return { reading: readingOf(analysis), explanation };
    },
  };
}
