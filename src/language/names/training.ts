import { shuffled, type Random } from '../../boosting/random.ts';
import { contains, overlaps, sameSpan, type Span } from '../../corpus/span.ts';
import { IREX_TYPES } from '../../corpus/entity-types.ts';
import { AdaGrad } from '../adagrad.ts';
import type { Token } from '../analysis.ts';
import { mix, Weights } from '../weights.ts';
import { candidatesOf, type Candidate } from './candidates.ts';
import { FeatureList, type Features } from './feature-list.ts';
import { listFeatures } from './features.ts';
import { probabilitiesOf, scoreCandidates, spreadGradient, TYPE_COUNT } from './lattice.ts';
import type { Name } from './name.ts';
import { unitsOf } from './units.ts';
import type { Vocabulary } from './vocabulary.ts';

/** How a corpus was labelled. */
export interface Conventions {
  /** The types that it marks. It says nothing about the others. */
  types: readonly string[];
  /** Other than 0, the number of a set of weights that learns the corpus's own habits and is not shipped. */
  dialect: number;
}

export interface LabelledSentence {
  text: string;
  tokens: Token[];
  /** A name of a type outside IREX's leaves its span open: anything inside it may be right. */
  names: Name[];
  conventions: Conventions;
}

export interface Example {
  candidates: Candidate[];
  features: Features;
  /** For each candidate, the types that the labels allow it, as bits. */
  allowed: Uint8Array;
  /** The cells of the names that the labels require. */
  required: number[];
  /** For each candidate, the keys of its features in the corpus's dialect. */
  dialectKeys: Int32Array;
}

const DIALECT_FEATURES = 3;
const ALL_TYPES = 2 ** TYPE_COUNT - 1;
const columnOf = (type: string): number => IREX_TYPES.findIndex((known) => known === type);

export function exampleOf(
  { text, tokens, names, conventions }: LabelledSentence,
  vocabulary: Vocabulary,
): Example {
  const units = unitsOf(text, tokens, vocabulary);
  const candidates = candidatesOf(units, vocabulary);
  const { keys, starts } = listFeatures(new FeatureList(), units, candidates, vocabulary);

  const spans = candidates.map(({ first, last }): Span => ({
    start: units[first].start,
    end: units[last].end,
  }));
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

  const { dialect } = conventions;
  const dialectKeys = (dialect === 0 ? [] : candidates).flatMap(({ last }) =>
    [0, units[last].word.key, ~(units.at(last + 1)?.word.key ?? 0)].map((key) => mix(mix(dialect, 77), key)),
  );
  return {
    candidates,
    features: { keys: keys.slice(), starts },
    allowed,
    required,
    dialectKeys: Int32Array.from(dialectKeys),
  };
}

const EPOCHS = 4;
const RATE = 0.15;
const DAMPING = 1;
const DROPOUT = 0.25;
const MARGIN = 0;
/** A slighter gradient is not worth a step, or a row for a new feature. */
const LEAST_GRADIENT = 0.02;

/** Maximises the probability of the readings that the labels allow. */
export function trainWeights(examples: readonly Example[], random: Random): Weights {
  const weights = new Weights(TYPE_COUNT, 500_000);
  const dialects = new Weights(TYPE_COUNT);
  const optimizer = new AdaGrad(weights, RATE, DAMPING);
  const dialectOptimizer = new AdaGrad(dialects, RATE, DAMPING);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const example of shuffled(examples, random)) {
      const { candidates, dialectKeys } = example;
      const features = withDropout(example.features, random);
      const scores = scoreCandidates(weights, features, candidates);
      const cellOf = (index: number) => Math.floor(index / DIALECT_FEATURES) * TYPE_COUNT;
      for (let index = 0; index < dialectKeys.length; index++)
        dialects.addTo(scores, cellOf(index), dialectKeys[index]);

      const gradient = gradientOf(scores, example);
      for (let index = 0; index < dialectKeys.length; index++) {
        if (matters(gradient, cellOf(index)))
          dialectOptimizer.update(dialectKeys[index], gradient, cellOf(index));
      }
      descend(optimizer, features, spreadGradient(gradient, features.starts.length - 1, candidates));
    }
  }
  for (let index = 0; index < weights.values.length; index++) weights.values[index] *= 1 - DROPOUT;
  return weights;
}

/** Hiding features at random makes each kind of evidence, above all the context, learn to do alone. */
function withDropout({ keys, starts }: Features, random: Random): Features {
  const kept: Features = { keys: new Int32Array(keys.length), starts: new Int32Array(starts.length) };
  let length = 0;
  for (let group = 1; group < starts.length; group++) {
    for (let index = starts[group - 1]; index < starts[group]; index++) {
      if (random() >= DROPOUT) kept.keys[length++] = keys[index];
    }
    kept.starts[group] = length;
  }
  return kept;
}

/** What the model expects, less what it expects of the readings that the labels allow. */
function gradientOf(scores: Float32Array, { candidates, allowed, required }: Example): Float32Array {
  for (const cell of required) scores[cell] -= MARGIN;
  const gradient = probabilitiesOf(scores, candidates);
  for (let index = 0; index < candidates.length; index++) {
    for (let type = 0; type < TYPE_COUNT; type++) {
      if (!(allowed[index] & (1 << type))) scores[index * TYPE_COUNT + type] = -Infinity;
    }
  }
  const permitted = probabilitiesOf(scores, candidates);
  for (let cell = 0; cell < gradient.length; cell++) gradient[cell] -= permitted[cell];
  for (const cell of required) gradient[cell] -= 1;
  return gradient;
}

function descend(optimizer: AdaGrad, { keys, starts }: Features, gradient: Float32Array): void {
  for (let group = 0; group + 1 < starts.length; group++) {
    if (!matters(gradient, group * TYPE_COUNT)) continue;
    for (let index = starts[group]; index < starts[group + 1]; index++) {
      optimizer.update(keys[index], gradient, group * TYPE_COUNT);
    }
  }
}

function matters(gradient: Float32Array, at: number): boolean {
  for (let cell = at; cell < at + TYPE_COUNT; cell++)
    if (Math.abs(gradient[cell]) > LEAST_GRADIENT) return true;
  return false;
}
