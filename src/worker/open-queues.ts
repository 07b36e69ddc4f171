import { hasTypePair } from '../corpus/entity-types.ts';
import { openPairs, Shortlist, type OpenPair, type Queue } from '../corpus/queue.ts';
import { estimatesFor, worksheetOf } from '../corpus/worksheet.ts';
import { doneTypePairs } from '../formats/agreed.ts';
import { detect, tuplesOf, type Detector } from '../relations/detector.ts';
import type { DocumentSummary, StoredCorpus, StoredDocument } from '../storage/database.ts';
import { listSummaries } from '../storage/summaries.ts';
import { estimateOf } from './annotation.ts';
import type { OnProgress } from './experiments/progress.ts';
import type { Library } from './library.ts';
import type { Suggestions } from './suggestions.ts';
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

/** A model that needs longer than this to catch up with the labels ranks the next page instead. */
const PATIENCE_MS = 1500;
/** A long scan shows its best so far from this time on. The first few documents alone would mislead. */
const FIRST_INTERIM_MS = 1000;

/**
 * The queues of pairs that nobody has judged. The first visit scores every open document; a later one
 * only those that have changed or can reach the head of the queue. A new model starts with the latter.
 */
export function createOpenQueues(library: Library, suggestions: Suggestions) {
  const ratings = new Map<number, Rating>();
  const modelNames = new WeakMap<Detector['index'], number>();
  let models = 0;

  function basisOf({ settings }: StoredCorpus, { index, threshold }: Detector): string {
    if (!modelNames.has(index)) modelNames.set(index, models++);
    return JSON.stringify([modelNames.get(index), threshold, settings.typePairs, settings.dictionary]);
  }

  async function scan({ settings }: StoredCorpus, detector: Detector, doc: StoredDocument) {
    const done = doneTypePairs(doc);
    const typePairs = settings.typePairs.filter(([a, b]) => !hasTypePair(done, a, b));
    if (typePairs.length === 0) return [];
    const analysis = await library.analyze(doc, settings);
    const estimates = estimatesFor(doc, tuplesOf(detect(detector, analysis, typePairs)).map(estimateOf));
    return openPairs(doc, worksheetOf(doc.text, analysis.mentions, typePairs, estimates));
  }

  return async (
    corpus: StoredCorpus,
    name: OpenQueueName,
    limit: number,
    onProgress: OnProgress<Queue>,
    signal: AbortSignal,
  ): Promise<Queue> => {
    await Promise.race([
      suggestions.caughtUp(corpus.id),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    ]);
    const [detector, summaries] = await Promise.all([
      suggestions.detectorOf(corpus.id),
      listSummaries(corpus.id),
    ]);
    const basis = basisOf(corpus, detector);
    const shortlist = new Shortlist(limit);

    const promise = ({ id, doneBy }: DocumentSummary) =>
      ratings.get(id)?.[name] ?? (doneBy.length > 0 ? NO_PAIRS : UNREAD);
    const ids: number[] = [];
    let rated = 0;
    for (const summary of summaries.toSorted((a, b) => promise(b) - promise(a))) {
      const rating = ratings.get(summary.id);
      const isFresh = rating?.basis === basis && rating.revision === summary.revision;
      // Each of the `limit` best documents holds a pair that outranks all those of the rest.
      if (isFresh && (rating.pairs === 0 || ++rated > limit)) shortlist.total += rating.pairs;
      else ids.push(summary.id);
    }

    async function visit(doc: StoredDocument) {
      const open = await scan(corpus, detector, doc);
      const priorityOf = (queue: OpenQueueName, { score }: OpenPair) =>
        PRIORITIES[queue](score, detector.threshold);
      const best = (queue: OpenQueueName) =>
        open.reduce((most, pair) => Math.max(most, priorityOf(queue, pair)), NO_PAIRS);
      const { revision } = doc;
      ratings.set(doc.id, {
        basis,
        revision,
        pairs: open.length,
        uncertain: best('uncertain'),
        likely: best('likely'),
      });
      shortlist.add(
        doc.id,
        open.map((pair) => ({ ...pair, priority: priorityOf(name, pair) })),
      );
    }

    const firstInterim = performance.now() + FIRST_INTERIM_MS;
    const report: OnProgress = (progress) =>
      onProgress({ ...progress, interim: performance.now() < firstInterim ? undefined : shortlist.queue() });
    await visitDocuments(ids, visit, report, signal);
    return shortlist.queue();
  };
}
