/** Raw counts, from which every ratio is derived (paper, footnote 5). */
export interface Counts {
  /** Detected and related. */
  right: number;
  /** Detected. */
  found: number;
  /** Related. */
  gold: number;
}

/** The paper's (A)+(B), (A) and (B). */
export const SCOPES = ['total', 'intra', 'inter'] as const;
export type Scope = (typeof SCOPES)[number];

export const byScope = <T>(make: (scope: Scope) => T): Record<Scope, T> => ({
  total: make('total'),
  intra: make('intra'),
  inter: make('inter'),
});

/** A ratio with nothing below the line is zero, as scorers usually have it. */
export const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

export const precision = ({ right, found }: Counts): number => ratio(right, found);
export const recall = ({ right, gold }: Counts): number => ratio(right, gold);
export const f1 = ({ right, found, gold }: Counts): number => ratio(2 * right, found + gold);

/** What is counted, column by column: mention pairs or entity pairs. */
export interface Items {
  /** The index of each item's document. */
  doc: Int32Array;
  related: Uint8Array;
  intra: Uint8Array;
}

export const inScope = (items: Items, index: number, scope: Scope): boolean =>
  scope === 'total' || (items.intra[index] === 1) === (scope === 'intra');

export const noCounts = (): Counts => ({ right: 0, found: 0, gold: 0 });

export function tally(counts: Counts, related: boolean, found: boolean): void {
  if (related) counts.gold++;
  if (found) counts.found++;
  if (related && found) counts.right++;
}

/** Detects the items that score `threshold` or more. One whose score is NaN awaits its fold and is left out. */
export function countAt(items: Items, scores: Float32Array, threshold: number): Record<Scope, Counts> {
  const counts = byScope(noCounts);
  scores.forEach((score, index) => {
    if (Number.isNaN(score)) return;
    const related = items.related[index] === 1;
    tally(counts.total, related, score >= threshold);
    tally(items.intra[index] ? counts.intra : counts.inter, related, score >= threshold);
  });
  return counts;
}
