import { Extender } from './extension.ts';
import type { Forest } from './forest.ts';
import { Lattice } from './lattice.ts';
import { Matcher } from './matcher.ts';

/**
 * The subtrees of a forest, up to a size, found on demand. Trainings that share one, such as folds,
 * share that work, and each learns what it would have learned alone.
 */
export class Subtrees {
  readonly forest: Forest;
  readonly maxNodes: number;
  readonly extender: Extender;
  private grown?: Lattice;
  private indexed?: Matcher;

  constructor(forest: Forest, maxNodes: number) {
    this.forest = forest;
    this.maxNodes = maxNodes;
    this.extender = new Extender(forest);
  }

  get lattice(): Lattice {
    return (this.grown ??= new Lattice(this.forest, this.extender, this.maxNodes));
  }

  get matcher(): Matcher {
    return (this.indexed ??= new Matcher(this.forest, this.extender));
  }
}
