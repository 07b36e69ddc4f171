import type { Tree } from '../../boosting/tree.ts';
import type { Span } from '../../corpus/span.ts';

/**
 * A node of a pair's feature tree. Its label is `kind` or `kind:value`, and the kind alone says how to
 * put it into words (see wording.ts), because a rule may begin at any node. Pairs share subtrees.
 */
export interface FeatureTree extends Tree {
  children: FeatureTree[];
  /** The text that it describes. */
  span?: Span;
}

export function node(label: string, children: FeatureTree[] = [], span?: Span): FeatureTree {
  return { label, children, span };
}

export function leaf(label: string, span?: Span): FeatureTree {
  return node(label, [], span);
}

/** Hangs each node from the one before, so that the chain's subtrees are its n-grams. */
export function chain(nodes: readonly FeatureTree[]): FeatureTree[] {
  return nodes.reduceRight<FeatureTree[]>((below, { label, span }) => [node(label, below, span)], []);
}

/** Names the range that holds a count: with the bounds 0, 1 and 3 it is "0", "1", "2-3" or "4+". */
export function binOf(count: number, bounds: readonly number[]): string {
  let low = 0;
  for (const high of bounds) {
    if (count <= high) return low === high ? `${low}` : `${low}-${high}`;
    low = high + 1;
  }
  return `${low}+`;
}

/** The first node with each label, in the order of the labels, since the order of siblings matters to rules. */
export function distinct(nodes: readonly FeatureTree[]): FeatureTree[] {
  const sorted = nodes.toSorted((a, b) => (a.label < b.label ? -1 : Number(a.label > b.label)));
  return sorted.filter(({ label }, index) => index === 0 || label !== sorted[index - 1].label);
}
