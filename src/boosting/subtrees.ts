import { RuleIndex } from './classifier.ts';
import { Extender } from './extension.ts';
import type { Forest } from './forest.ts';
import { Lattice } from './lattice.ts';
import { treeOfPattern, type Pattern } from './pattern.ts';
import type { Tree } from './tree.ts';

/** A pattern and the trees that hold it. */
export interface Match {
  key: string;
  pattern: Tree;
  size: number;
  trees: Int32Array;
}

/**
 * The subtrees of a forest, up to a size, found on demand. Trainings that share one, such as folds,
 * share that work, and each learns what it would have learned alone.
 */
export class Subtrees {
  readonly forest: Forest;
  readonly maxNodes: number;
  readonly extender: Extender;
  private grown?: Lattice;

  constructor(forest: Forest, maxNodes: number) {
    this.forest = forest;
    this.maxNodes = maxNodes;
    this.extender = new Extender(forest);
  }

  get lattice(): Lattice {
    return (this.grown ??= new Lattice(this.forest, this.extender, this.maxNodes));
  }

  /** Matches the patterns whose keys are not known, pausing often. */
  *match(patterns: readonly Pattern[], known: ReadonlySet<string>): Generator<void, Match[]> {
    const matches = new Map<Tree, Match>();
    for (const found of patterns) {
      const pattern = treeOfPattern(found, this.forest.labels);
      const key = JSON.stringify(pattern);
      if (!known.has(key)) matches.set(pattern, { key, pattern, size: found.size, trees: new Int32Array(0) });
    }
    const rules = Array.from(matches.keys(), (pattern) => ({ pattern, weight: 0 }));
    for (const [{ pattern }, trees] of new RuleIndex({ bias: 0, rules }).matches(
      this.forest,
      this.extender,
    )) {
      const match = matches.get(pattern);
      if (match) match.trees = trees;
      yield;
    }
    return [...matches.values()];
  }
}
