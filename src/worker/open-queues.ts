import { hasTypePair } from '../corpus/entity-types.ts';
import { openPairs, Shortlist, type Candidate, type OpenPair, type Queue } from '../corpus/queue.ts';
import { estimatesFor, worksheetOf } from '../corpus/worksheet.ts';
import { doneTypePairs } from '../formats/agreed.ts';
import { detect, tuplesOf, type Detector } from '../relations/detector.ts';
import type { DocumentSummary, StoredCorpus, StoredDocument } from '../storage/database.ts';
import { listSummaries } from '../storage/summaries.ts';
import { estimateOf } from './annotation.ts';
import type { OnProgress } from './experiments/progress.ts';
import type { Library } from './library.ts';
import { visitDocuments } from './visit-documents.ts';

const PRIORITIES = {
  uncertain: (score: number, threshold: number) => -Math.abs(score - threshold),
  likely: (score: number) => score,
};
type OpenQueueName = keyof typeof PRIORITIES;

/** All that is kept of a scored document: how many open pairs it has, and the best for each queue. */
interface Rating extends Record<OpenQueueName, number> {
  pairs: number;
  basis: string;
  revision: number;
}

// Below any priority: where to read a document that has no rating yet, and one that has nothing open.
const UNREAD = -10;
const NO_PAIRS = -20;

/** A long scan shows its best so far from this time on. The first few documents alone would mislead. */
const FIRST_INTERIM_MS = 1000;

interface Ranking {
  corpus: StoredCorpus;
  detector: Detector;
  name: OpenQueueName;
  limit: number;
}

/**
 * The queues of pairs that nobody has judged. The first visit scores every open document; a later one only
 * those that have changed or can reach the head of the queue. A new model scores all again, best first.
 */
export class OpenQueues {
  readonly #library: Library;
  readonly #ratings = new Map<number, Rating>();
  #model: { index?: Detector['index']; version: number } = { version: 0 };

  constructor(library: Library) {
    this.#library = library;
  }

  async rank(ranking: Ranking, onProgress: OnProgress<Queue>, signal: AbortSignal): Promise<Queue> {
    const { corpus, detector, name, limit } = ranking;
    const basis = this.#basisOf(ranking);
    const { ids, otherPairs } = this.#plan(ranking, basis, await listSummaries(corpus.id));
    const shortlist = new Shortlist(limit);
    shortlist.total = otherPairs;

    const visit = async (doc: StoredDocument) => {
      const open = await this.#score(ranking, doc);
      const candidates = (queue: OpenQueueName) =>
        open.map((pair) => ({ ...pair, priority: PRIORITIES[queue](pair.score, detector.threshold) }));
      const best = { uncertain: highest(candidates('uncertain')), likely: highest(candidates('likely')) };
      this.#ratings.set(doc.id, { ...best, basis, revision: doc.revision, pairs: open.length });
      shortlist.add(doc.id, candidates(name));
    };
    const firstInterim = performance.now() + FIRST_INTERIM_MS;
    const report: OnProgress = (progress) =>
      onProgress({ ...progress, interim: performance.now() < firstInterim ? undefined : shortlist.queue() });
    await visitDocuments(ids, visit, report, signal);
    return shortlist.queue();
  }

  /** Stands for all that a rating rests on besides its document. */
  #basisOf({ corpus: { settings }, detector: { index, threshold } }: Ranking): string {
    if (index !== this.#model.index) this.#model = { index, version: this.#model.version + 1 };
    return JSON.stringify([this.#model.version, threshold, settings.typePairs, settings.dictionary]);
  }

  /** The documents to score, the most promising first, and the number of open pairs in the others. */
  #plan({ name, limit }: Ranking, basis: string, summaries: DocumentSummary[]) {
    const outlook = ({ id, doneBy }: DocumentSummary) =>
      this.#ratings.get(id)?.[name] ?? (doneBy.length > 0 ? NO_PAIRS : UNREAD);
    const ids: number[] = [];
    let [otherPairs, rated] = [0, 0];
    for (const { id, revision } of summaries.toSorted((a, b) => outlook(b) - outlook(a))) {
      const rating = this.#ratings.get(id);
      const isFresh = rating?.basis === basis && rating.revision === revision;
      // Each of the `limit` best documents holds a pair that outranks all those of the rest.
      if (isFresh && (rating.pairs === 0 || ++rated > limit)) otherPairs += rating.pairs;
      else ids.push(id);
    }
    return { ids, otherPairs };
  }

  async #score({ corpus: { settings }, detector }: Ranking, doc: StoredDocument): Promise<OpenPair[]> {
    const done = doneTypePairs(doc);
    const typePairs = settings.typePairs.filter(([a, b]) => !hasTypePair(done, a, b));
    if (typePairs.length === 0) return [];
    const analysis = await this.#library.analyze(doc, settings);
    const estimates = estimatesFor(doc, tuplesOf(detect(detector, analysis, typePairs)).map(estimateOf));
    return openPairs(doc, worksheetOf(doc.text, analysis.mentions, typePairs, estimates));
  }
}

const highest = (candidates: Candidate[]) =>
  candidates.reduce((most, { priority }) => Math.max(most, priority), NO_PAIRS);
