import { IntList } from '../../boosting/int-list.ts';
import { mix } from '../weights.ts';

/** The keys of features, in groups: each runs from its start up to the next group's. */
export interface Features {
  keys: Int32Array;
  starts: Int32Array;
}

/** The sets of feature templates. All have their weights in one table, so each has a number of its own. */
export const FAMILY = {
  firstUnit: 0,
  lastUnit: 1,
  anyUnit: 2,
  whole: 3,
  single: 4,
  compound: 5,
  katakana: 6,
  hiragana: 7,
  kanji: 8,
  topic: 9,
  document: 10,
  dialect: 11,
};

export const mix3 = (a: number, b: number, c: number): number => mix(mix(a, b), c);

/** Collects features. A feature's template is its family and its place in the order of adding. */
export class FeatureList {
  readonly #keys = new IntList();
  readonly #starts = new IntList();
  #template = 0;

  clear(): void {
    this.#keys.length = 0;
    this.#starts.length = 0;
  }

  /** Starts a group. */
  open(family: number): void {
    this.#starts.push(this.#keys.length);
    this.switchTo(family);
  }

  /** Goes on with another family in the same group. */
  switchTo(family: number): void {
    this.#template = family << 8;
  }

  add(value: number): void {
    this.#keys.push(mix(++this.#template, value));
  }

  /** Adds one of any number of features that share a template, such as a word's letters. */
  addAlike(value: number): void {
    this.#keys.push(mix(~this.#template, value));
  }

  /** Adds a feature for each bit that is set. */
  addBits(bits: number): void {
    this.#template++;
    for (let rest = bits; rest !== 0; rest &= rest - 1) this.#keys.push(mix(this.#template, rest & -rest));
  }

  /** Ends the last group. The result is good until the list is cleared. */
  close(): Features {
    this.#starts.push(this.#keys.length);
    return { keys: this.#keys.view(), starts: this.#starts.view() };
  }
}
