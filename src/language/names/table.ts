import { withRoom } from '../../boosting/int-list.ts';
import { KEY_MASK, type Weights } from '../weights.ts';
import type { Features } from './feature-list.ts';
import { TYPE_COUNT } from './lattice.ts';

/** The tagger's weights as they are shipped. */
export interface PackedTable {
  /** The gaps between the features' sorted keys. */
  gaps: Int32Array;
  /** Multiples of `STEP`, a column at a time. */
  steps: Int8Array;
}

const STEP = 0.025;

/** Rounds the weights of several models, whose keys differ, into one table, without their slight rows. */
export function packTable(parts: readonly { weights: Weights; least: number }[]): PackedTable {
  const rows = new Map<number, Float32Array>();
  for (const { weights, least } of parts) {
    for (const key of weights.keys) {
      const row = weights.values.subarray(weights.rowOf(key), weights.rowOf(key) + TYPE_COUNT);
      if (row.some((weight) => Math.abs(weight) >= least)) rows.set(key, row);
    }
  }
  const sorted = [...rows].sort(([a], [b]) => a - b);
  const steps = new Int8Array(sorted.length * TYPE_COUNT);
  for (const [index, [, row]] of sorted.entries()) {
    for (const [type, weight] of row.entries()) {
      steps[type * sorted.length + index] = Math.max(-127, Math.min(127, Math.round(weight / STEP)));
    }
  }
  return { gaps: Int32Array.from(sorted, ([key], index) => key - (sorted[index - 1]?.[0] ?? 0)), steps };
}

/** A key plus one, then eight weights as bytes, each raised by `BIAS` to be positive. */
const SLOT = 3;
const BIAS = 128;
const EVEN_BYTES = 0x00ff00ff;

/**
 * Looks features up, which is most of the tagger's work. A feature's key and weights lie together, for one
 * cache miss, and the weights are added two at a time in the halves of an integer. Half an integer holds the
 * sum of 128 of them, and no group has so many features.
 */
export class Table {
  readonly #slots: Int32Array;
  /** A key's first slot is its top bits, so that sorted keys fill the table from start to end. */
  readonly #shift: number;
  #firstKeys = new Int32Array(0);

  constructor({ gaps, steps }: PackedTable) {
    const bits = Math.ceil(Math.log2(1.5 * gaps.length + 2));
    this.#shift = Math.log2(KEY_MASK + 1) - bits;
    // A search runs on past the last key's own slot and never wraps around.
    const slots = new Int32Array((2 ** bits + gaps.length + 1) * SLOT);
    for (let index = 0, key = 0, slot = 0; index < gaps.length; index++, slot += SLOT) {
      key += gaps[index];
      slot = Math.max(slot, (key >> this.#shift) * SLOT);
      slots[slot] = key + 1;
      for (let type = 0; type < TYPE_COUNT; type++) {
        slots[slot + 1 + (type >> 2)] |= (steps[type * gaps.length + index] + BIAS) << (8 * (type & 3));
      }
    }
    this.#slots = slots;
  }

  /** Adds the weights of each group of features to that group's row of the sums. */
  sumGroups({ keys, starts }: Features, sums: Float32Array): void {
    const slots = this.#slots;
    const shift = this.#shift;
    // A loop without branches lets the processor wait for many cache misses at once.
    const firstKeys = (this.#firstKeys = withRoom(this.#firstKeys, keys.length));
    for (let index = 0; index < keys.length; index++) {
      firstKeys[index] = slots[((keys[index] & KEY_MASK) >> shift) * SLOT];
    }
    for (let group = 0; group + 1 < starts.length; group++) {
      let found = 0;
      let lowEven = 0;
      let lowOdd = 0;
      let highEven = 0;
      let highOdd = 0;
      for (let index = starts[group], end = starts[group + 1]; index < end; index++) {
        const key = keys[index] & KEY_MASK;
        let slot = (key >> shift) * SLOT;
        let held = firstKeys[index];
        while (held !== 0 && held <= key) held = slots[(slot += SLOT)];
        if (held !== key + 1) continue;
        found++;
        lowEven += slots[slot + 1] & EVEN_BYTES;
        lowOdd += (slots[slot + 1] >> 8) & EVEN_BYTES;
        highEven += slots[slot + 2] & EVEN_BYTES;
        highOdd += (slots[slot + 2] >> 8) & EVEN_BYTES;
      }
      if (found === 0) continue;
      const row = group * TYPE_COUNT;
      addHalves(sums, row, lowEven, found);
      addHalves(sums, row + 1, lowOdd, found);
      addHalves(sums, row + 4, highEven, found);
      addHalves(sums, row + 5, highOdd, found);
    }
  }
}

function addHalves(sums: Float32Array, cell: number, halves: number, count: number): void {
  sums[cell] += ((halves & 0xffff) - count * BIAS) * STEP;
  sums[cell + 2] += ((halves >> 16) - count * BIAS) * STEP;
}
