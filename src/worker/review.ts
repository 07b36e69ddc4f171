import { addToAgreement, noAgreement, type Agreement } from '../corpus/agreement.ts';
import {
  disagreements,
  disputedPairs,
  isDisputed,
  Shortlist,
  unsurePairs,
  type Candidate,
  type Queue,
  type QueueName,
} from '../corpus/queue.ts';
import { worksheetOf, type Estimate, type Worksheet } from '../corpus/worksheet.ts';
import { readingOf } from '../language/analysis.ts';
import type { Detector } from '../relations/detector.ts';
import { explain } from '../relations/explain.ts';
import { getCorpus } from '../storage/corpora.ts';
import type { DocumentSummary, StoredCorpus, StoredDocument } from '../storage/database.ts';
import { listLabelled, stateOf } from '../storage/summaries.ts';
import type { OnProgress } from './experiments/progress.ts';
import type { createExperiments } from './experiments/service.ts';
import type { Inspection } from './inspection.ts';
import type { Library } from './library.ts';
import { OpenQueues } from './open-queues.ts';
import { visitDocuments } from './visit-documents.ts';
import type { Suggestions } from './suggestions.ts';

interface QueueRequest {
  corpusId: number;
  name: QueueName;
  annotator: string;
  /** How much of the head of the queue to give. */
  limit: number;
}

/** How many documents an annotator has finished, and how many only begun. */
interface Workload {
  annotator: string;
  done: number;
  started: number;
}

export interface Team extends Agreement {
  workloads: Workload[];
}

/** A model that needs longer than this to catch up with the labels ranks the queue next time instead. */
const PATIENCE_MS = 1500;

/** The Review screen's queues, and how a corpus's annotators compare. */
export function createReview(
  library: Library,
  suggestions: Suggestions,
  { heldOutScores }: Pick<ReturnType<typeof createExperiments>, 'heldOutScores'>,
) {
  const openQueues = new OpenQueues(library);
  let pinned: { corpusId: number; detector: Detector } | undefined;

  async function pin(corpusId: number): Promise<Detector> {
    pinned = { corpusId, detector: await suggestions.detectorOf(corpusId) };
    return pinned.detector;
  }

  /** Explains by the model that ranked the queue, so that no pair waits for it to learn the last answer. */
  async function inspect(documentId: number, from: number, to: number): Promise<Inspection | null> {
    const { corpus, analysis } = await library.document(documentId);
    const [antecedent, following] = analysis.mentions.filter(({ id }) => id === from || id === to);
    if (!following) return null;
    const detector = pinned?.corpusId === corpus.id ? pinned.detector : await pin(corpus.id);
    return {
      reading: readingOf(analysis),
      explanation: explain(detector, analysis, { antecedent, following }),
    };
  }

  async function disputesIn(corpusId: number, onProgress: OnProgress, signal: AbortSignal) {
    const disputes = new Map<number, Estimate[]>();
    for (const { documentId, probability, ...pair } of await heldOutScores(corpusId, onProgress, signal)) {
      const estimate = { ...pair, score: probability };
      if (isDisputed(estimate)) disputes.set(documentId, [...(disputes.get(documentId) ?? []), estimate]);
    }
    return disputes;
  }

  async function queue(request: QueueRequest, onProgress: OnProgress<Queue>, signal: AbortSignal) {
    const { corpusId, name, annotator, limit } = request;
    const corpus = await getCorpus(corpusId);
    if (name === 'uncertain' || name === 'likely') {
      const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
      await Promise.race([suggestions.caughtUp(corpusId), patience]);
      return openQueues.rank({ corpus, name, limit, detector: await pin(corpusId) }, onProgress, signal);
    }
    pinned = undefined;

    async function gather(ids: number[], pick: (doc: StoredDocument, sheet: Worksheet) => Candidate[]) {
      const shortlist = new Shortlist(limit);
      const add = (doc: StoredDocument) => shortlist.add(doc.id, pick(doc, sheetOf(corpus, doc)));
      await visitDocuments(ids, add, onProgress, signal);
      return shortlist.queue();
    }

    if (name === 'disputed') {
      const disputes = await disputesIn(corpusId, onProgress, signal);
      return gather([...disputes.keys()], (doc, sheet) =>
        disputedPairs(doc, sheet, disputes.get(doc.id) ?? []),
      );
    }
    // A pair on which annotators differ counts as unsure until it is settled.
    const doubtful = idsOf(await listLabelled(corpusId), ({ unsure }) => unsure > 0);
    const only = corpus.settings.blind ? annotator : undefined;
    return gather(
      doubtful,
      name === 'unsure' ? (doc, sheet) => unsurePairs(doc, sheet, only) : disagreements,
    );
  }

  return { queue, inspect, team };
}

async function team(corpusId: number, onProgress: OnProgress, signal: AbortSignal): Promise<Team> {
  const [{ settings }, summaries] = await Promise.all([getCorpus(corpusId), listLabelled(corpusId)]);
  const agreement = noAgreement();
  const shared = idsOf(summaries, ({ annotators }) => annotators.length > 1);
  await visitDocuments(
    shared,
    (doc) => addToAgreement(agreement, doc, settings.typePairs),
    onProgress,
    signal,
  );
  return { ...agreement, workloads: workloadsOf(summaries) };
}

function workloadsOf(summaries: DocumentSummary[]): Workload[] {
  const workloads = new Map<string, Workload>();
  for (const summary of summaries) {
    for (const annotator of summary.annotators) {
      const workload = workloads.get(annotator) ?? { annotator, done: 0, started: 0 };
      workload[stateOf(summary, annotator) === 'done' ? 'done' : 'started']++;
      workloads.set(annotator, workload);
    }
  }
  return [...workloads.values()].sort((a, b) => b.done - a.done);
}

const idsOf = (summaries: DocumentSummary[], isWanted: (summary: DocumentSummary) => boolean) =>
  summaries.filter(isWanted).map(({ id }) => id);

const sheetOf = ({ settings }: StoredCorpus, { text, mentions = [] }: StoredDocument) =>
  worksheetOf(text, mentions, settings.typePairs, []);
