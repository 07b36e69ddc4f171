import { shuffled, type Random } from '../../boosting/random.ts';
import { AdaGrad } from '../adagrad.ts';
import { mix, Weights } from '../weights.ts';
import { candidatesOf, type Candidate } from './candidates.ts';
import { documentFeatures } from './document-features.ts';
import { FAMILY, FeatureList, type Features } from './feature-list.ts';
import { gradientOf, labelsOf, type LabelledText, type Labels } from './labels.ts';
import { scoreByUnits, spreadToUnits, TYPE_COUNT, type Scorer } from './lattice.ts';
import { prospectFinder, scoresOf, type Prospect } from './prospects.ts';
import { spanFeatures } from './span-features.ts';
import { packTable, Table, type PackedTable } from './table.ts';
import { unitFeatures } from './unit-features.ts';
import { UnitReader } from './units.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A sentence for the first pass, or a whole text for the second. */
interface Example {
  candidates: Candidate[];
  /** A group for each candidate. */
  features: Features;
  /** What the scores of those add to: the features of the units in the first pass, its scores in the second. */
  base: Features | Float32Array;
  labels: Labels;
  /** A group for each candidate, weighted in the corpus's dialect alone. */
  dialectFeatures: Features;
}

interface Schedule {
  epochs: number;
  rate: number;
  dropout: number;
}

const FIRST_PASS: Schedule = { epochs: 4, rate: 0.15, dropout: 0.3 };
const SECOND_PASS: Schedule = { epochs: 4, rate: 0.04, dropout: 0 };
const FOLDS = 3;
const DAMPING = 1;
/** A slighter gradient is not worth a step, or a row for a new feature. */
const LEAST_GRADIENT = 0.02;
/** Leaving out slighter features of the first pass halves the model and costs nothing measurable. */
const LEAST_WEIGHT = 0.07;

/**
 * Trains both passes. The second must learn from a first pass that makes its usual mistakes, so each text
 * is read for it by a first pass trained without its family: the text, then its copies with other names.
 */
export function trainModel(
  families: readonly LabelledText[][],
  vocabulary: Vocabulary,
  random: Random,
): PackedTable {
  const reader = new UnitReader(vocabulary);
  const sentences = families.map((texts) => texts.flatMap((text) => sentenceExamples(text, reader)));
  const documents = Array.from({ length: FOLDS }, (_, fold) => {
    const others = sentences.filter((_, index) => index % FOLDS !== fold);
    const weights = fit(others.flat(), FIRST_PASS, random);
    const findProspects = prospectFinder(new Table(packTable([{ weights, least: LEAST_WEIGHT }])), reader);
    const heldOut = families.filter((_, index) => index % FOLDS === fold);
    return heldOut.map(([text]) => documentExample(text, findProspects(text.text, text.sentences)));
  });
  return packTable([
    { weights: fit(sentences.flat(), FIRST_PASS, random), least: LEAST_WEIGHT },
    { weights: fit(documents.flat(), SECOND_PASS, random), least: 0 },
  ]);
}

function sentenceExamples(labelled: LabelledText, reader: UnitReader): Example[] {
  const { vocabulary } = reader;
  const list = new FeatureList();
  return labelled.sentences.map((tokens) => {
    const units = reader.unitsOf(labelled.text, tokens);
    const candidates = candidatesOf(units, vocabulary);
    const spans = candidates.map(({ first, last }) => ({ start: units[first].start, end: units[last].end }));
    const edges = candidates.map(({ last }) => [units[last].word.key, units.at(last + 1)?.word.key ?? 0]);
    return {
      candidates,
      features: copyOf(spanFeatures(list, units, candidates, vocabulary)),
      base: copyOf(unitFeatures(list, units, candidates)),
      labels: labelsOf(spans, labelled),
      dialectFeatures: dialectFeaturesOf(labelled, edges),
    };
  });
}

const copyOf = ({ keys, starts }: Features): Features => ({ keys: keys.slice(), starts: starts.slice() });

function documentExample(labelled: LabelledText, prospects: Prospect[]): Example {
  return {
    candidates: prospects,
    features: documentFeatures(prospects),
    labels: labelsOf(prospects, labelled),
    dialectFeatures: dialectFeaturesOf(
      labelled,
      prospects.map(() => []),
    ),
    base: scoresOf(prospects),
  };
}

/** Corpora differ in how many names they hold, and in where a name ends (日本代表, 都内). */
function dialectFeaturesOf({ conventions: { dialect } }: LabelledText, candidateWords: number[][]): Features {
  const list = new FeatureList();
  for (const words of dialect === 0 ? [] : candidateWords) {
    list.open(FAMILY.dialect);
    for (const word of [0, ...words]) list.add(mix(dialect, word));
  }
  return list.close();
}

/** Maximises the probability of the readings that the labels allow. */
function fit(examples: readonly Example[], { epochs, rate, dropout }: Schedule, random: Random): Weights {
  const [shared, dialects] = [new Learner(rate), new Learner(rate)];
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const example of shuffled(examples, random)) {
      const { candidates, labels, dialectFeatures } = example;
      const features = withDropout(example.features, dropout, random);
      const base =
        example.base instanceof Float32Array ? example.base : withDropout(example.base, dropout, random);
      const scores = base instanceof Float32Array ? base.slice() : scoreByUnits(shared, base, candidates);
      shared.sumGroups(features, scores);
      dialects.sumGroups(dialectFeatures, scores);

      const gradient = gradientOf(scores, candidates, labels);
      shared.descend(features, gradient);
      if (!(base instanceof Float32Array)) shared.descend(base, spreadToUnits(gradient, base, candidates));
      dialects.descend(dialectFeatures, gradient);
    }
  }
  const { weights } = shared;
  for (let index = 0; index < weights.values.length; index++) weights.values[index] *= 1 - dropout;
  return weights;
}

/** Hiding features at random makes each kind of evidence, above all the context, learn to do alone. */
function withDropout({ keys, starts }: Features, dropout: number, random: Random): Features {
  const kept: Features = { keys: new Int32Array(keys.length), starts: new Int32Array(starts.length) };
  let length = 0;
  for (let group = 1; group < starts.length; group++) {
    for (let index = starts[group - 1]; index < starts[group]; index++) {
      if (random() >= dropout) kept.keys[length++] = keys[index];
    }
    kept.starts[group] = length;
  }
  return kept;
}

/** Weights under training. */
class Learner implements Scorer {
  readonly weights = new Weights(TYPE_COUNT);
  readonly #optimizer: AdaGrad;

  constructor(rate: number) {
    this.#optimizer = new AdaGrad(this.weights, rate, DAMPING);
  }

  sumGroups({ keys, starts }: Features, sums: Float32Array): void {
    for (let group = 0; group + 1 < starts.length; group++) {
      for (let index = starts[group]; index < starts[group + 1]; index++) {
        this.weights.addTo(sums, group * TYPE_COUNT, keys[index]);
      }
    }
  }

  /** The gradient has a row for each group. */
  descend({ keys, starts }: Features, gradient: Float32Array): void {
    for (let group = 0; group + 1 < starts.length; group++) {
      if (!matters(gradient, group * TYPE_COUNT)) continue;
      for (let index = starts[group]; index < starts[group + 1]; index++) {
        this.#optimizer.update(keys[index], gradient, group * TYPE_COUNT);
      }
    }
  }
}

function matters(gradient: Float32Array, at: number): boolean {
  for (let cell = at; cell < at + TYPE_COUNT; cell++)
    if (Math.abs(gradient[cell]) > LEAST_GRADIENT) return true;
  return false;
}
