import { gunzipSync, gzipSync } from 'fflate';

/** Combines two numbers into the key of a feature. The order matters. */
export function mix(a: number, b: number): number {
  const product = Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b);
  return product ^ (product >>> 15);
}

/** The key of a string. Passing the key of what comes before gives the key of the two joined. */
export function hashText(text: string, before = 0x811c9dc5 | 0): number {
  let hash = before;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** Keys keep this many bits, so that they stay small integers and pack tightly. */
export const KEY_MASK = 2 ** 30 - 1;

/** The weights of a linear model: for each feature's key, a row with a column for each class. */
export class Weights {
  readonly columns: number;
  /** The rows, end to end in the order of `keys`. Replaced by a longer array as rows are added. */
  values: Float32Array;
  readonly keys: number[] = [];
  /** An open-addressed table of pairs: a key plus one, and where its row starts. */
  #slots: Int32Array;

  constructor(columns: number, expectedRows = 1024) {
    this.columns = columns;
    const capacity = 2 ** Math.ceil(Math.log2(expectedRows + 1));
    this.values = new Float32Array(capacity * columns);
    this.#slots = new Int32Array(4 * capacity);
  }

  /** Where the feature's row starts in `values`, or -1 if it has none. */
  rowOf(key: number): number {
    const slot = this.#slotOf(key & KEY_MASK);
    return this.#slots[slot] === 0 ? -1 : this.#slots[slot + 1];
  }

  /** As `rowOf`, but a feature without a row gets one of zeros. */
  ensureRow(key: number): number {
    const known = this.rowOf(key);
    if (known >= 0) return known;
    if (this.keys.length * this.columns === this.values.length) this.#grow();
    this.keys.push(key & KEY_MASK);
    return this.#place(this.keys.length - 1);
  }

  /** Adds the feature's row to the scores from `at` on. */
  addTo(scores: Float32Array, at: number, key: number): void {
    const row = this.rowOf(key);
    if (row < 0) return;
    const { columns, values } = this;
    for (let column = 0; column < columns; column++) scores[at + column] += values[row + column];
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = (key << 1) & mask;
    while (slots[slot] !== 0 && slots[slot] !== key + 1) slot = (slot + 2) & mask;
    return slot;
  }

  #place(index: number): number {
    const slot = this.#slotOf(this.keys[index]);
    this.#slots[slot] = this.keys[index] + 1;
    this.#slots[slot + 1] = index * this.columns;
    return index * this.columns;
  }

  #grow(): void {
    const values = new Float32Array(2 * this.values.length);
    values.set(this.values);
    this.values = values;
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let index = 0; index < this.keys.length; index++) this.#place(index);
  }
}

const HEADER_BYTES = 12;
const KEY_BYTES = 4;

/**
 * Packs weights as whole multiples of `step`, a byte each, leaving out the rows in which none reaches
 * `least`. The file is the gzip of a header (rows, columns, step), the gaps between the sorted keys a
 * byte plane at a time, and the weights a column at a time.
 */
export function packWeights(weights: Weights, step: number, least = step): Uint8Array {
  const { columns, values } = weights;
  const rowAt = (key: number) => values.subarray(weights.rowOf(key), weights.rowOf(key) + columns);
  const matters = (key: number) => rowAt(key).some((value) => Math.abs(value) >= least);
  const keys = Int32Array.from(weights.keys.filter(matters)).sort();

  const bytes = new Uint8Array(HEADER_BYTES + keys.length * (KEY_BYTES + columns));
  const view = new DataView(bytes.buffer);
  view.setUint32(0, keys.length);
  view.setUint32(4, columns);
  view.setFloat32(8, step);
  for (const [index, key] of keys.entries()) {
    const place = (plane: number) => HEADER_BYTES + plane * keys.length + index;
    const gap = key - (index === 0 ? 0 : keys[index - 1]);
    for (let plane = 0; plane < KEY_BYTES; plane++) bytes[place(plane)] = gap >>> (8 * plane);
    for (const [column, value] of rowAt(key).entries()) {
      view.setInt8(place(KEY_BYTES + column), Math.max(-127, Math.min(127, Math.round(value / step))));
    }
  }
  return gzipSync(bytes, { level: 9, mtime: 0 });
}

export function unpackWeights(packed: Uint8Array): Weights {
  const bytes = gunzipSync(packed);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const [rows, columns, step] = [view.getUint32(0), view.getUint32(4), view.getFloat32(8)];
  const weights = new Weights(columns, rows);
  let key = 0;
  for (let index = 0; index < rows; index++) {
    const first = HEADER_BYTES + index;
    for (let plane = 0; plane < KEY_BYTES; plane++) key += bytes[first + plane * rows] << (8 * plane);
    const row = weights.ensureRow(key);
    for (let column = 0; column < columns; column++) {
      weights.values[row + column] = step * view.getInt8(first + (KEY_BYTES + column) * rows);
    }
  }
  return weights;
}
