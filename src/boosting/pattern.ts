import { patternOf, type Step, type Tree } from './tree.ts';

/** A pattern during a search: its prefix and one step more, with a label of the forest by number. */
export interface Pattern {
  prefix: Pattern | undefined;
  climb: number;
  label: number;
  size: number;
  /** The depth of its last node. */
  depth: number;
}

/** Breaks ties: fewer nodes first, then step by step, the lower climb and the label seen earlier. */
export function precedes(first: Pattern, second: Pattern): boolean {
  if (first.size !== second.size) return first.size < second.size;
  let a = first;
  let b = second;
  while (a.prefix && b.prefix && a.prefix !== b.prefix) {
    a = a.prefix;
    b = b.prefix;
  }
  return a.climb === b.climb ? a.label < b.label : a.climb < b.climb;
}

export function treeOfPattern(pattern: Pattern, labels: readonly string[]): Tree {
  const steps: Step[] = [];
  for (let at: Pattern | undefined = pattern; at; at = at.prefix) {
    steps.push({ climb: at.climb, label: labels[at.label] });
  }
  return patternOf(steps.reverse());
}
