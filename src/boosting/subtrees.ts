import { Extender, treesOf, type Extension } from './extension.ts';
import type { Forest } from './forest.ts';
import { patternOf, type Step, type Tree } from './tree.ts';

export interface Pattern extends Extension {
  prefix?: Pattern;
  size: number;
  depth: number;
  trees: Int32Array;
  extensions?: Pattern[];
}

/** The subtrees of a forest, found on demand. Trainings that share one, such as folds, share that work. */
export class Subtrees {
  readonly forest: Forest;
  readonly maxNodes: number;
  readonly extender: Extender;
  private seeds?: Pattern[];

  constructor(forest: Forest, maxNodes: number) {
    this.forest = forest;
    this.maxNodes = maxNodes;
    this.extender = new Extender(forest);
  }

  extensionsOf(prefix?: Pattern): Pattern[] {
    const { extender } = this;
    if (!prefix) return (this.seeds ??= extender.seeds().map((seed) => extended(undefined, seed)));
    prefix.extensions ??= extender.extend(prefix.occurrences, prefix.depth).map((e) => extended(prefix, e));
    return prefix.extensions;
  }

  treeOf(pattern: Pattern): Tree {
    const steps: Step[] = [];
    for (let at: Pattern | undefined = pattern; at; at = at.prefix) {
      steps.push({ climb: at.climb, label: this.forest.labels[at.label] });
    }
    return patternOf(steps.reverse());
  }
}

export function extended(prefix: Pattern | undefined, { climb, label, occurrences }: Extension): Pattern {
  const size = (prefix?.size ?? 0) + 1;
  const depth = prefix ? prefix.depth + 1 - climb : 0;
  return { climb, label, occurrences, prefix, size, depth, trees: treesOf(occurrences) };
}
