import type { Mention } from '../corpus/document.ts';
import { openOccurrences, type NameRuling } from '../corpus/occurrences.ts';
import type { Span } from '../corpus/span.ts';
import { likeliestFirst, type Estimate } from '../corpus/worksheet.ts';
import { tuplesOf } from '../relations/detector.ts';
import type { ScoredPair } from '../relations/explanation.ts';
import { getCorpus } from '../storage/corpora.ts';
import { documentPages } from '../storage/documents.ts';
import type { Library } from './library.ts';
import { createPacer } from './pacer.ts';
import type { Suggestions } from './suggestions.ts';

/** What labelling needs of a document's analysis. It has no tokens, so that a novel crosses quickly. */
export interface ScoredReading {
  mentions: Mention[];
  sentences: Span[];
  /** One for each pair of entities that the detector scored, likeliest first. */
  estimates: Estimate[];
}

export interface OpenOccurrences {
  documentId: number;
  count: number;
  /** The mentions against which they were counted. */
  mentions: Mention[];
}

export function createAnnotation(library: Library, suggestions: Suggestions) {
  async function read(documentId: number): Promise<ScoredReading> {
    const { mentions, sentences } = await library.analysis({ documentId });
    return { mentions, sentences, estimates: await estimate(documentId) };
  }

  async function estimate(documentId: number): Promise<Estimate[]> {
    return tuplesOf(await suggestions.suggest(documentId))
      .map(estimateOf)
      .sort(likeliestFirst);
  }

  /** The documents of a corpus in which a name does not yet follow a ruling. */
  async function findOpen(
    corpusId: number,
    ruling: NameRuling,
    signal: AbortSignal,
  ): Promise<OpenOccurrences[]> {
    const corpus = await getCorpus(corpusId);
    const found: OpenOccurrences[] = [];
    const pace = createPacer(signal);
    for await (const page of documentPages(corpusId)) {
      for (const doc of page) {
        await pace();
        if (!doc.text.includes(ruling.name)) continue;
        const mentions = doc.mentions ?? (await library.analyze(doc, corpus.settings)).mentions;
        const count = openOccurrences(doc.text, mentions, ruling).length;
        if (count > 0) found.push({ documentId: doc.id, count, mentions });
      }
    }
    return found;
  }

  return { read, estimate, findOpen };
}

export function estimateOf({ antecedent, following, score, related, word }: ScoredPair): Estimate {
  return { from: antecedent.id, to: following.id, score, related, word };
}
