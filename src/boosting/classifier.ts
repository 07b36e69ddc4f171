import { Extender, treesOf, type Extension } from './extension.ts';
import { forestOf, type Forest } from './forest.ts';
import { stepsOf, type Tree } from './tree.ts';

export interface Rule {
  pattern: Tree;
  weight: number;
}

/** Scores a tree with the bias plus the weight of each rule whose pattern occurs in it. Plain data. */
export interface Classifier {
  bias: number;
  rules: Rule[];
}

/** A trie over the steps of patterns, so that those with a common beginning are matched together. */
interface Branch {
  rules: Rule[];
  /** By climb, then by label. */
  next: (Map<string, Branch> | undefined)[];
}

/** Matches all the rules of a classifier at once. Build it once, and score many trees in one call. */
export class RuleIndex {
  private readonly bias: number;
  private readonly trunk: Branch = { rules: [], next: [] };

  constructor({ bias, rules }: Classifier) {
    this.bias = bias;
    for (const rule of rules) {
      let branch = this.trunk;
      for (const { climb, label } of stepsOf(rule.pattern)) {
        const byLabel = (branch.next[climb] ??= new Map<string, Branch>());
        branch = byLabel.get(label) ?? { rules: [], next: [] };
        byLabel.set(label, branch);
      }
      branch.rules.push(rule);
    }
  }

  scores(forest: Forest): Float64Array {
    const scores = new Float64Array(forest.size).fill(this.bias);
    for (const [{ weight }, trees] of this.matches(forest)) {
      for (const tree of trees) scores[tree] += weight;
    }
    return scores;
  }

  /** The rules that occur in the tree, strongest first. `matchedNodes` tells where. */
  firedRules(tree: Tree): Rule[] {
    const rules = Array.from(this.matches(forestOf([tree])), ([rule]) => rule);
    return rules.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  }

  /** Each rule that occurs in the forest, with the trees that hold it. */
  *matches(forest: Forest): Generator<[Rule, Int32Array]> {
    const extender = new Extender(forest);
    const pending: { branch: Branch; depth: number; extension: Extension }[] = [];
    const follow = (from: Branch, depth: number, extensions: Extension[]) => {
      for (const extension of extensions) {
        const branch = from.next[extension.climb]?.get(forest.labels[extension.label]);
        if (branch) pending.push({ branch, depth: depth + 1 - extension.climb, extension });
      }
    };
    follow(this.trunk, -1, extender.seeds());
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { branch, depth, extension } = next;
      for (const rule of branch.rules) yield [rule, treesOf(extension.occurrences)];
      if (branch.next.length > 0) follow(branch, depth, extender.extend(extension.occurrences, depth));
    }
  }
}

/** One rule for each distinct pattern, with the sum of its weights, largest weight first. */
export function mergeRules(rules: Iterable<Rule>): Rule[] {
  const merged = new Map<string, Rule>();
  for (const { pattern, weight } of rules) {
    const key = JSON.stringify(stepsOf(pattern));
    merged.set(key, { pattern, weight: weight + (merged.get(key)?.weight ?? 0) });
  }
  return [...merged.values()].sort((a, b) => b.weight - a.weight);
}
