import { exp } from '../boosting/arithmetic.ts';
import { seededRandom, shuffled } from '../boosting/random.ts';
import { AdaGrad } from './adagrad.ts';
import { hashText, mix, Weights } from './weights.ts';

/*
 * A log-linear model that picks one of several options: a boundary or none, a bunsetsu's head, the top
 * of the centering order. Each option is a set of hashed features.
 */

const MAX_FEATURES = 256;

/** The values that features are made of have 30 bits, because browsers box larger integers. */
export const valueOfText = (text: string): number => hashText(text) >> 2;
export const valueOfPair = (first: number, second: number): number => mix(first, second) >> 2;

/**
 * Trained weights in the form that is quickest to apply and to load: a byte each, at the top bits of the
 * feature's key. The length is a power of two, large enough that few features share a place.
 */
export type WeightTable = Int8Array;

const STEPS_PER_UNIT = 48;
const KEY_BITS = 30;

/** Leaves out weights smaller than `least`, which costs little accuracy and lets the table compress. */
export function tableOf(weights: Weights, bits: number, least: number): WeightTable {
  const table = new Int8Array(2 ** bits);
  for (const key of weights.keys) {
    const weight = weights.values[weights.rowOf(key)];
    if (Math.abs(weight) < least) continue;
    const place = key >>> (KEY_BITS - bits);
    table[place] = Math.max(-127, Math.min(127, table[place] + Math.round(weight * STEPS_PER_UNIT)));
  }
  return table;
}

/** The features of one option. A feature is known by its place in the order of calls and by its values. */
export class Features {
  readonly #keys = new Int32Array(MAX_FEATURES);
  #count = 0;
  #template = 0;

  clear(): void {
    this.#count = 0;
    this.#template = 0;
  }

  /** Adds the conjunction of up to four values. */
  add(a: number, b = 0, c = 0, d = 0): void {
    const first = Math.imul(a, 0x85ebca6b) + Math.imul(b, 0xc2b2ae35);
    const second = Math.imul(c, 0x27d4eb2f) + Math.imul(d, 0x165667b1);
    const sum = (first + second + Math.imul(++this.#template, 0x9e3779b1)) | 0;
    this.#keys[this.#count++] = Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d) >>> 2;
  }

  /** Adds each of the values in conjunction with `shared`, in no order. */
  addEach(values: readonly number[], shared: number): void {
    const template = this.#template;
    for (const value of values) {
      this.#template = template;
      this.add(shared, value);
    }
    this.#template = template + 1;
  }

  score(table: WeightTable): number {
    const keys = this.#keys;
    const shift = KEY_BITS - (31 - Math.clz32(table.length));
    let score = 0;
    for (let index = 0; index < this.#count; index++) score += table[keys[index] >>> shift];
    return score;
  }

  copy(): Int32Array {
    return this.#keys.slice(0, this.#count);
  }
}

/** A training example. Any of the options whose indices are in `right` will do. */
export interface Choice {
  options: Int32Array[];
  right: number[];
}

/** A yes-or-no question as a choice: the answer is yes when its features score above zero. */
export function yesOrNo(features: Features, answer: boolean): Choice {
  return { options: [new Int32Array(0), features.copy()], right: [Number(answer)] };
}

export interface ChooserSettings {
  epochs: number;
  rate: number;
  /** The share of an example's features that is hidden at each step, so that the rest learn to do without. */
  dropout: number;
}

const DAMPING = 1;
/** A smaller gradient is not worth a step, nor a row for each of the option's features. */
const LEAST_GRADIENT = 0.01;

/** Maximises the likelihood of the right options. The same choices always give the same weights. */
export function trainChooser(
  choices: readonly Choice[],
  { epochs, rate, dropout }: ChooserSettings,
): Weights {
  const weights = new Weights(1);
  const descent = new AdaGrad(weights, rate, DAMPING);
  const random = seededRandom(1);
  const gradient = new Float32Array(1);
  const kept = new Uint8Array(MAX_FEATURES);

  function keptScore(keys: Int32Array): number {
    let score = 0;
    for (let index = 0; index < keys.length; index++) {
      const row = kept[index] ? weights.rowOf(keys[index]) : -1;
      if (row >= 0) score += weights.values[row];
    }
    return score / (1 - dropout);
  }

  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { options, right } of shuffled(choices, random)) {
      const longest = Math.max(...options.map((keys) => keys.length));
      for (let index = 0; index < longest; index++) kept[index] = Number(random() >= dropout);
      const shares = softmax(options.map(keptScore));
      const rightShare = right.reduce((sum, option) => sum + shares[option], Number.MIN_VALUE);
      options.forEach((keys, option) => {
        gradient[0] = shares[option] - (right.includes(option) ? shares[option] / rightShare : 0);
        if (Math.abs(gradient[0]) < LEAST_GRADIENT) return;
        for (let index = 0; index < keys.length; index++) {
          if (kept[index]) descent.update(keys[index], gradient, 0);
        }
      });
    }
  }
  return weights;
}

function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const powers = scores.map((score) => exp(score - highest));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}
