/** A copy with room for at least `length` items, or the array itself if it has the room. */
export function withRoom<T extends Int32Array | Uint16Array | Uint8Array | Float64Array>(
  array: T,
  length: number,
): T {
  if (length <= array.length) return array;
  const larger: T = Reflect.construct(array.constructor, [Math.max(length, 2 * array.length)]);
  larger.set(array);
  return larger;
}

/** A growing list of 32-bit integers. Hot loops read `items`, which is replaced as the list grows. */
export class IntList {
  items = new Int32Array(16);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) this.items = withRoom(this.items, this.length + 1);
    this.items[this.length++] = item;
  }

  /** Sets the length, and returns the array to write the items to. */
  resize(length: number): Int32Array {
    if (length > this.items.length) this.items = withRoom(this.items, length);
    this.length = length;
    return this.items;
  }

  view(from = 0, to = this.length): Int32Array {
    return this.items.subarray(from, to);
  }
}
