/**
 * Shares items out among `hands` people. The `overlap`, a fraction of them spread evenly from first to
 * last, goes to everyone; the rest go round in turn. Each hand keeps the order of the items.
 */
export function deal<Item>(items: readonly Item[], hands: number, overlap: number): Item[][] {
  const shared = sharedCount(items.length, overlap);
  const sharedBefore = (index: number) => Math.ceil((index * shared) / items.length);
  const dealt = Array.from({ length: hands }, (): Item[] => []);
  for (const [index, item] of items.entries()) {
    const isShared = sharedBefore(index + 1) > sharedBefore(index);
    for (const hand of isShared ? dealt : [dealt[(index - sharedBefore(index)) % hands]]) hand.push(item);
  }
  return dealt;
}

/** Any overlap at all shares at least one item, so that agreement can be measured. */
export function sharedCount(items: number, overlap: number): number {
  return Math.min(items, Math.max(Math.round(items * overlap), overlap > 0 ? 1 : 0));
}
