import { IntList } from '../../boosting/int-list.ts';
import { mix } from '../weights.ts';

/** The keys of a sentence's features, in groups: each runs from its start up to the next group's. */
export interface Features {
  keys: Int32Array;
  starts: Int32Array;
}

/** Collects features. Each is told from the others of its group by the order in which they are added. */
export class FeatureList {
  readonly #keys = new IntList();
  readonly #starts = new IntList();
  #template = 0;

  clear(): void {
    this.#keys.length = 0;
    this.#starts.length = 0;
  }

  /** Starts a group. Groups of one family share their weights. */
  open(family: number): void {
    this.#starts.push(this.#keys.length);
    this.#template = family << 8;
  }

  add(value: number): void {
    this.#template++;
    this.#keys.push(mix(this.#template, value));
  }

  /** Adds one of any number of features whose order means nothing, such as a word's letters. */
  addAlike(value: number): void {
    this.#keys.push(mix(~(this.#template >> 8), value));
  }

  /** Adds a feature for each bit that is set. */
  addBits(bits: number): void {
    this.#template++;
    for (let rest = bits; rest !== 0; rest &= rest - 1) this.#keys.push(mix(this.#template, rest & -rest));
  }

  /** Passes over the places of features that do not apply. */
  skip(count: number): void {
    this.#template += count;
  }

  /** Ends the last group. The result is good until the list is cleared. */
  close(): Features {
    this.#starts.push(this.#keys.length);
    return { keys: this.#keys.view(), starts: this.#starts.view() };
  }
}
