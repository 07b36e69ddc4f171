import { IntList } from './int-list.ts';

/** Lists of integers, each stored once and numbered in order of arrival. */
export class ListTable {
  /** All the lists, end to end. */
  readonly values = new IntList();
  /** Where each list starts in `values`, and then where the last one ends. */
  readonly starts = new IntList();
  private readonly hashes = new IntList();
  /** Open addressing: a list's number plus one, or zero. */
  private slots = new Int32Array(1024);

  constructor() {
    this.starts.push(0);
  }

  get size(): number {
    return this.hashes.length;
  }

  at(list: number): Int32Array {
    return this.values.view(this.starts.items[list], this.starts.items[list + 1]);
  }

  /** The number of the list `source[from..to)`, which is added if it is new. */
  intern(source: Int32Array, from: number, to: number): number {
    let hash = to - from;
    for (let at = from; at < to; at++) hash = Math.imul(hash ^ source[at], 0x9e3779b1) ^ (hash >>> 15);
    const { slots } = this;
    const hashes = this.hashes.items;
    let slot = home(hash, slots);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const list = slots[slot] - 1;
      if (hashes[list] === hash && this.equals(list, source, from, to)) return list;
    }
    const start = this.values.length;
    const values = this.values.resize(start + to - from);
    for (let at = from; at < to; at++) values[start + at - from] = source[at];
    this.starts.push(this.values.length);
    this.hashes.push(hash);
    slots[slot] = this.size;
    if (2 * this.size > slots.length) this.spread();
    return this.size - 1;
  }

  private equals(list: number, source: Int32Array, from: number, to: number): boolean {
    const values = this.values.items;
    const start = this.starts.items[list];
    if (this.starts.items[list + 1] - start !== to - from) return false;
    for (let at = from; at < to; at++) if (values[start + at - from] !== source[at]) return false;
    return true;
  }

  private spread(): void {
    const slots = (this.slots = new Int32Array(4 * this.slots.length));
    for (let list = 0; list < this.size; list++) {
      let slot = home(this.hashes.items[list], slots);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = list + 1;
    }
  }
}

/** The high bits of a hash are its best mixed. */
const home = (hash: number, slots: Int32Array): number => hash >>> (Math.clz32(slots.length) + 1);
