import type { CorpusDocument, Judgement, Verdict } from './document.ts';
import type { TypePair } from './entity-types.ts';
import { ADJUDICATED, labelsOf, MODEL_LABELLED } from './labels.ts';
import { worksheetOf, type EntityPair } from './worksheet.ts';

/** One annotator's verdict on a pair. It has no judgement when it is the "no" that being done implies. */
export interface Opinion {
  annotator: string;
  verdict: Verdict;
  judgement?: Judgement;
}

/** Reads everyone's verdicts apart, in the order of their names. */
export function opinionsIn(doc: CorpusDocument): (pair: EntityPair) => Opinion[] {
  const names = new Set([...doc.judgements, ...doc.completions].map(({ annotator }) => annotator));
  const annotators = [...names].sort().map((annotator) => ({ annotator, labels: labelsOf(doc, annotator) }));
  return ({ first, second }) =>
    annotators.flatMap(({ annotator, labels }) => {
      const [a, b] = [first.mentions[0], second.mentions[0]];
      const verdict = labels.verdictOn(a, b);
      const judgement = labels.judgementsOn(a, b).find((candidate) => candidate.verdict === verdict);
      return verdict ? [{ annotator, verdict, judgement }] : [];
    });
}

export const isPerson = (annotator: string): boolean =>
  annotator !== ADJUDICATED && annotator !== MODEL_LABELLED;

/** Whether people differ. A model's label needs no settling: anyone's outranks it. */
export function isDisagreement(opinions: readonly Opinion[]): boolean {
  const verdicts = opinions.filter(({ annotator }) => isPerson(annotator)).map(({ verdict }) => verdict);
  return new Set(verdicts).size > 1;
}

export function isSettled(opinions: readonly Opinion[]): boolean {
  return opinions.some(({ annotator, verdict }) => annotator === ADJUDICATED && verdict !== 'unsure');
}

/** Of the entity pairs that two annotators have both decided, who called them related. */
interface Contingency {
  both: number;
  onlyFirst: number;
  onlySecond: number;
  neither: number;
}

interface Comparison extends Contingency {
  first: string;
  second: string;
  documents: number;
}

export interface Agreement {
  /** One for each two annotators who have decided a pair in common. */
  comparisons: Map<string, Comparison>;
  disagreements: number;
  settled: number;
}

export const noAgreement = (): Agreement => ({ comparisons: new Map(), disagreements: 0, settled: 0 });

/** Unsure verdicts are left out, and so are adjudicated ones, which are not independent of the others. */
export function addToAgreement(agreement: Agreement, doc: CorpusDocument, typePairs: readonly TypePair[]) {
  const opinionsOn = opinionsIn(doc);
  const compared = new Set<Comparison>();
  for (const pair of worksheetOf(doc.text, doc.mentions ?? [], typePairs, []).ranked) {
    const opinions = opinionsOn(pair);
    if (isDisagreement(opinions)) {
      agreement.disagreements++;
      if (isSettled(opinions)) agreement.settled++;
    }
    const decided = opinions.filter(
      ({ annotator, verdict }) => annotator !== ADJUDICATED && verdict !== 'unsure',
    );
    for (const [index, first] of decided.entries()) {
      for (const second of decided.slice(index + 1)) compared.add(compare(agreement, first, second));
    }
  }
  for (const comparison of compared) comparison.documents++;
}

function compare({ comparisons }: Agreement, a: Opinion, b: Opinion): Comparison {
  const [first, second] = [a.annotator, b.annotator];
  const key = JSON.stringify([first, second]);
  const comparison = comparisons.get(key) ?? { first, second, documents: 0, ...NO_PAIRS };
  comparisons.set(key, comparison);
  if (a.verdict === b.verdict) comparison[a.verdict === 'related' ? 'both' : 'neither']++;
  else comparison[a.verdict === 'related' ? 'onlyFirst' : 'onlySecond']++;
  return comparison;
}

const NO_PAIRS: Contingency = { both: 0, onlyFirst: 0, onlySecond: 0, neither: 0 };

/** F1 of either annotator against the other. Undefined when neither related a pair. */
export function positiveF1({ both, onlyFirst, onlySecond }: Contingency): number | undefined {
  const positives = 2 * both + onlyFirst + onlySecond;
  return positives === 0 ? undefined : (2 * both) / positives;
}

/** Cohen's kappa. Undefined when both always gave the same one verdict, which chance explains in full. */
export function kappa({ both, onlyFirst, onlySecond, neither }: Contingency): number | undefined {
  const pairs = both + onlyFirst + onlySecond + neither;
  const [first, second] = [both + onlyFirst, both + onlySecond];
  const differByChance = first * (pairs - second) + second * (pairs - first);
  return differByChance === 0 ? undefined : 1 - (pairs * (onlyFirst + onlySecond)) / differByChance;
}
