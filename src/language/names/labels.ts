import { IREX_TYPES } from '../../corpus/entity-types.ts';
import { contains, overlaps, sameSpan, type Span } from '../../corpus/span.ts';
import type { Token } from '../analysis.ts';
import type { Candidate } from './candidates.ts';
import { probabilitiesOf, TYPE_COUNT } from './lattice.ts';
import type { Name } from './name.ts';

/** How a corpus was labelled. */
export interface Conventions {
  /** The types that it marks. It says nothing about the others. */
  types: readonly string[];
  /** Other than 0, the number of a set of weights that learns the corpus's own habits and is not shipped. */
  dialect: number;
}

export interface LabelledText {
  text: string;
  sentences: Token[][];
  /** A name of a type outside IREX's leaves its span open: anything inside it may be right. */
  names: Name[];
  conventions: Conventions;
}

/** What a text's names say about a list of candidates. */
export interface Labels {
  /** The cells of the names. */
  required: number[];
  /** For each candidate, the other types that it may have, as bits. */
  allowed: Uint8Array;
}

const ALL_TYPES = 2 ** TYPE_COUNT - 1;
const columnOf = (type: string): number => IREX_TYPES.findIndex((known) => known === type);

/** A name that is not among the spans leaves its place open. */
export function labelsOf(spans: readonly Span[], { names, conventions }: LabelledText): Labels {
  const required: number[] = [];
  const fixed: Span[] = [];
  const open: Span[] = [];
  for (const name of names) {
    const index = spans.findIndex((span) => sameSpan(span, name));
    const isReachable = index >= 0 && columnOf(name.type) >= 0;
    if (isReachable) required.push(index * TYPE_COUNT + columnOf(name.type));
    (isReachable ? fixed : open).push(name);
  }
  const unmarked = conventions.types.reduce((bits, type) => bits & ~(1 << columnOf(type)), ALL_TYPES);
  const allowed = Uint8Array.from(spans, (span) => {
    if (fixed.some((name) => overlaps(name, span))) return 0;
    return open.some((name) => contains(name, span)) ? ALL_TYPES : unmarked;
  });
  return { required, allowed };
}

/**
 * The gradient of the loss by each score: what the model expects, less what it expects of the readings that
 * the labels allow.
 */
export function gradientOf(
  scores: Float32Array,
  candidates: readonly Candidate[],
  labels: Labels,
): Float32Array {
  const gradient = probabilitiesOf(scores, candidates);
  const allowedScores = new Float32Array(scores.length).fill(-Infinity);
  for (let cell = 0; cell < scores.length; cell++) {
    if (labels.allowed[Math.floor(cell / TYPE_COUNT)] & (1 << (cell % TYPE_COUNT)))
      allowedScores[cell] = scores[cell];
  }
  const permitted = probabilitiesOf(allowedScores, candidates);
  for (let cell = 0; cell < gradient.length; cell++) gradient[cell] -= permitted[cell];
  for (const cell of labels.required) gradient[cell] -= 1;
  return gradient;
}
