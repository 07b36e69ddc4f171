import { centeringOf, type Centering } from '../centering/stack.ts';
import type { CorpusDocument, Marker } from '../corpus/document.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import { labelsOf } from '../corpus/labels.ts';
import { textOf, type Span } from '../corpus/span.ts';
import type { Analysis } from '../language/analysis.ts';
import type { Pair } from '../relations/explanation.ts';
import { candidatePairs } from '../relations/pairs.ts';
import type { Fraction } from './table.ts';

export interface SurveyedDocument {
  doc: CorpusDocument & { id: number };
  analysis: Analysis;
}

/** Two stretches of a text with a little context: before, the first, between, the second, after. */
export type InContext = readonly [string, string, string, string, string];

const CONTEXT = 8;

export function inContext(text: string, first: Span, second: Span): InContext {
  const characters = (start: number, end: number) =>
    Array.from(text.slice(Math.max(0, start), end).replaceAll(/\s+/g, ' '));
  const after = (at: number) =>
    characters(at, at + 2 * CONTEXT)
      .slice(0, CONTEXT)
      .join('');
  const before = (at: number) =>
    characters(at - 2 * CONTEXT, at)
      .slice(-CONTEXT)
      .join('');
  const isFar = second.start - first.end > 2 * CONTEXT + 1;
  const between = isFar
    ? `${after(first.end)}…${before(second.start)}`
    : characters(first.end, second.start).join('');
  return [before(first.start), textOf(text, first), between, textOf(text, second), after(second.end)];
}

/** Ranks and sentence distances from this one up count together. */
export const FAR = 5;

/** What centering says of a pair. The antecedent has no marker and no rank when it is not on the stack. */
interface Standing {
  marker?: Marker;
  /** From 1. */
  rank?: number;
  distance: number;
  /** Undefined when the pair is not judged. */
  related?: boolean;
}

export interface ConcordanceLine extends Standing {
  documentId: number;
  title: string;
  from: number;
  to: number;
  context: InContext;
  csPath: string;
}

/** Each condition that is given must hold. A rank of 0 asks for antecedents that are not on the stack. */
export interface PairQuery {
  marker?: Marker;
  rank?: number;
  ct?: boolean;
  distance?: number;
  /** Occurs in the CS path as written, such as `wa:` or `others:明日`. */
  csPath?: string;
  /** `right` and `wrong` compare CT with the label. */
  outcome?: 'related' | 'unrelated' | 'right' | 'wrong';
}

export interface Concordance {
  /** The first of the matching pairs. */
  lines: ConcordanceLine[];
  count: number;
  /** Of the matching pairs that are judged, how many are related. */
  byMarker: Map<Marker | undefined, Fraction>;
  byRank: Map<number, Fraction>;
}

export const emptyConcordance = (): Concordance => ({
  lines: [],
  count: 0,
  byMarker: new Map(),
  byRank: new Map(),
});

/** The end of a longer path is what is searched and shown. */
const PATH_NODES = 8;

/** The pairs of a document with their class, less the spare ones of entities that are related elsewhere. */
export function surveyedPairs({ doc, analysis }: SurveyedDocument, typePairs: readonly TypePair[]) {
  const labels = labelsOf(doc);
  return candidatePairs(analysis, typePairs).flatMap((pair) => {
    const related = labels.classOf(pair.antecedent, pair.following);
    const isSpare = related === undefined && labels.verdictOn(pair.antecedent, pair.following) === 'related';
    return isSpare ? [] : [{ ...pair, related }];
  });
}

function standingOf(
  centering: Centering,
  { antecedent, following, related }: Pair & { related?: boolean },
): Standing {
  const rank = centering.rankOf(antecedent, following);
  const distance = following.sentence - antecedent.sentence;
  if (rank === undefined) return { distance, related };
  return { marker: centering.steps[antecedent.phrase].center?.marker, rank: rank + 1, distance, related };
}

function csPathOf({ text }: Analysis, centering: Centering, { antecedent, following }: Pair): string {
  const nodes = centering
    .pathTo(antecedent, following, PATH_NODES + 1)
    .map((center) => `${center.marker}:${textOf(text, center)}`);
  if (nodes.length > PATH_NODES) nodes[0] = '…';
  return nodes.length > 0 ? [textOf(text, following), ...nodes].join(' → ') : '';
}

export function lineOf(
  { doc, analysis }: SurveyedDocument,
  centering: Centering,
  pair: Pair & { related?: boolean },
): ConcordanceLine {
  return {
    ...standingOf(centering, pair),
    documentId: doc.id,
    title: doc.title,
    from: pair.antecedent.id,
    to: pair.following.id,
    context: inContext(analysis.text, pair.antecedent, pair.following),
    csPath: csPathOf(analysis, centering, pair),
  };
}

function matches({ marker, rank = 0, distance, related }: Standing, query: PairQuery): boolean {
  const ct = rank === 1;
  const outcomes = {
    related: related === true,
    unrelated: related === false,
    right: related === ct,
    wrong: related === !ct,
  };
  const conditions = [
    [query.marker, marker],
    [query.rank, Math.min(rank, FAR)],
    [query.ct, ct],
    [query.distance, Math.min(distance, FAR)],
  ];
  return (
    conditions.every(([wanted, found]) => wanted === undefined || wanted === found) &&
    (!query.outcome || outcomes[query.outcome])
  );
}

function count<Key>(rates: Map<Key, Fraction>, key: Key, related: boolean): void {
  const { part, whole } = rates.get(key) ?? { part: 0, whole: 0 };
  rates.set(key, { part: part + Number(related), whole: whole + 1 });
}

/** Adds a document's matching pairs, under the paper's rules. All are counted, and up to `limit` listed. */
export function addToConcordance(
  concordance: Concordance,
  surveyed: SurveyedDocument,
  typePairs: readonly TypePair[],
  query: PairQuery,
  limit: number,
): void {
  const centering = centeringOf(surveyed.analysis);
  for (const pair of surveyedPairs(surveyed, typePairs)) {
    const standing = standingOf(centering, pair);
    if (!matches(standing, query)) continue;
    if (query.csPath && !csPathOf(surveyed.analysis, centering, pair).includes(query.csPath)) continue;
    if (++concordance.count <= limit) concordance.lines.push(lineOf(surveyed, centering, pair));
    if (pair.related === undefined) continue;
    count(concordance.byMarker, standing.marker, pair.related);
    count(concordance.byRank, Math.min(standing.rank ?? 0, FAR), pair.related);
  }
}
