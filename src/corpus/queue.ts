import { isDisagreement, isPerson, isSettled, opinionsIn, type Opinion } from './agreement.ts';
import type { CorpusDocument, Link } from './document.ts';
import { ADJUDICATED, labelsOf } from './labels.ts';
import { nearestLink, type Entity, type EntityPair, type Estimate, type Worksheet } from './worksheet.ts';

// What is worth a second look, or a first one, across a corpus.

export const QUEUES = ['uncertain', 'likely', 'unsure', 'disputed', 'disagreements'] as const;
export type QueueName = (typeof QUEUES)[number];

/** A pair of one document, at the two mentions that show it best. Higher priorities come first. */
export interface Candidate {
  pair: EntityPair;
  link: Link;
  priority: number;
  /** The score that put it in its queue. */
  score?: number;
}

export type OpenPair = Required<Omit<Candidate, 'priority'>>;

/** The scored pairs on which nobody has given a verdict. */
export function openPairs(doc: CorpusDocument, sheet: Worksheet): OpenPair[] {
  const labels = labelsOf(doc);
  return sheet.ranked.flatMap((pair) => {
    const { first, second, estimate } = pair;
    if (!estimate || labels.verdictOn(first.mentions[0], second.mentions[0])) return [];
    return [{ pair, link: estimate, score: estimate.score }];
  });
}

function unsettled(doc: CorpusDocument, sheet: Worksheet, isWanted: (opinions: Opinion[]) => boolean) {
  const opinionsOn = opinionsIn(doc);
  const judged = new Set(doc.judgements.flatMap((judgement) => sheet.pairOf(judgement) ?? []));
  return [...judged].flatMap((pair): Candidate[] => {
    const opinions = opinionsOn(pair);
    if (isSettled(opinions) || !isWanted(opinions)) return [];
    return [{ pair, link: judgedLink(opinions) ?? nearestLink(pair), priority: 0 }];
  });
}

/** The pairs that anyone, or only this annotator, has put off. */
export function unsurePairs(doc: CorpusDocument, sheet: Worksheet, only?: string): Candidate[] {
  const isPutOff = ({ annotator, verdict }: Opinion) =>
    verdict === 'unsure' && annotator === (only ?? annotator);
  return unsettled(doc, sheet, (opinions) => opinions.some(isPutOff));
}

export const disagreements = (doc: CorpusDocument, sheet: Worksheet): Candidate[] =>
  unsettled(doc, sheet, isDisagreement);

/** A verdict is disputed when a model gives the opposite one at least this probability. */
const DISPUTE = 0.8;

/** `related` is the verdict that was given, and `score` the probability from a model that never saw it. */
export const isDisputed = (heldOut: Estimate): boolean => doubtOf(heldOut) >= DISPUTE;

const doubtOf = ({ related, score }: Estimate) => (related ? 1 - score : score);

/** The disputed verdicts that still stand and that nobody has looked at again. */
export function disputedPairs(doc: CorpusDocument, sheet: Worksheet, heldOut: readonly Estimate[]) {
  const opinionsOn = opinionsIn(doc);
  return heldOut.filter(isDisputed).flatMap((estimate): Candidate[] => {
    const pair = sheet.pairOf(estimate);
    const opinions = pair ? opinionsOn(pair) : [];
    if (!pair || isSettled(opinions) || opinions.some(({ judgement }) => judgement?.confirmed)) return [];
    const link = (estimate.related && judgedLink(opinions)) || estimate;
    return [{ pair, link, priority: doubtOf(estimate), score: estimate.score }];
  });
}

/** Where a relation was recorded shows more than where a "no" or a doubt was. */
function judgedLink(opinions: readonly Opinion[]): Link | undefined {
  const judgements = opinions.flatMap(({ judgement }) => judgement ?? []);
  return judgements.find(({ verdict }) => verdict === 'related') ?? judgements.at(0);
}

/**
 * Whether an answer in this queue is a ruling on other people's verdicts, to be kept as adjudicated
 * beside them. Otherwise it is the annotator's own judgement.
 */
export function isRuling(queue: QueueName, opinions: readonly Opinion[], annotator: string): boolean {
  const people = opinions.map((opinion) => opinion.annotator).filter(isPerson);
  if (queue === 'disagreements' || opinions.some((opinion) => opinion.annotator === ADJUDICATED)) return true;
  return (queue === 'unsure' || queue === 'disputed') && people.length > 0 && !people.includes(annotator);
}

/** A candidate as a queue lists it: small, and without its document. */
export interface QueueItem extends Pick<Candidate, 'priority' | 'score'> {
  /** The same for any mentions of the two entities. */
  key: string;
  documentId: number;
  from: number;
  to: number;
  names: Pick<Entity, 'type' | 'name'>[];
}

export interface Queue {
  /** The head of the queue. */
  items: QueueItem[];
  total: number;
}

/** Keeps the `limit` first of any number of candidates. Ties go in the order of the corpus. */
export class Shortlist {
  total = 0;
  #items: QueueItem[] = [];
  #floor = -Infinity;
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  add(documentId: number, candidates: readonly Candidate[]): void {
    this.total += candidates.length;
    for (const { pair, link, priority, score } of candidates) {
      if (priority < this.#floor) continue;
      const names = [pair.first, pair.second].map(({ type, name }) => ({ type, name }));
      const { from, to } = link;
      this.#items.push({ key: `${documentId}/${pair.key}`, documentId, from, to, names, priority, score });
      if (this.#items.length >= 2 * this.#limit) this.#trim();
    }
  }

  queue(): Queue {
    this.#trim();
    return { items: [...this.#items], total: this.total };
  }

  #trim(): void {
    this.#items.sort((a, b) => b.priority - a.priority || a.documentId - b.documentId);
    this.#items = this.#items.slice(0, this.#limit);
    this.#floor = this.#items.at(this.#limit - 1)?.priority ?? -Infinity;
  }
}
