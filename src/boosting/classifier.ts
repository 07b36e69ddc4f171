import { Extender } from './extension.ts';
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

export const byStrength = (a: Rule, b: Rule): number => Math.abs(b.weight) - Math.abs(a.weight);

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
    return rules.sort(byStrength);
  }

  /** Each rule that occurs in the forest, with the trees that hold it. */
  *matches(forest: Forest, extender = new Extender(forest)): Generator<[Rule, Int32Array]> {
    const labelIds = new Map(forest.labels.map((label, id) => [label, id]));
    const pending: { branch: Branch; ends: Int32Array }[] = [];
    const follow = (byLabel: Map<string, Branch> | undefined) => {
      const branches: Branch[] = [];
      const labels: number[] = [];
      byLabel?.forEach((branch, label) => {
        const id = labelIds.get(label);
        if (id === undefined) return;
        branches.push(branch);
        labels.push(id);
      });
      if (labels.length === 0) return;
      extender.select(labels).forEach((ends, at) => {
        if (ends.length > 0) pending.push({ branch: branches[at], ends });
      });
    };
    extender.start();
    follow(this.trunk.next[0]);
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { branch, ends } = next;
      for (const rule of branch.rules) {
        const trees = new Int32Array(Math.min(ends.length, forest.size));
        yield [rule, trees.subarray(0, extender.treesOf(ends, 0, ends.length, trees))];
      }
      for (let climb = 0; climb < branch.next.length; climb++) {
        if (climb === 0) extender.descend(ends);
        else extender.climb();
        follow(branch.next[climb]);
      }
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
