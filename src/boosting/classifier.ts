import { ForestBuilder, forestOf, type Forest } from './forest.ts';
import { Matcher, trieOf, type Trie } from './matcher.ts';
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

export const scaled = (rules: readonly Rule[], factor: number): Rule[] =>
  rules.map(({ pattern, weight }) => ({ pattern, weight: factor * weight }));

/** This many stay in the processor's cache while the rules are matched. */
const TREES_AT_ONCE = 500;

/** Matches all the rules of a classifier at once. Build it once, and score many trees in one call. */
export class RuleIndex {
  private readonly bias: number;
  private readonly trie: Trie<Rule>;

  constructor({ bias, rules }: Classifier) {
    this.bias = bias;
    this.trie = trieOf(rules);
  }

  scores(forest: Forest): Float64Array {
    const scores = new Float64Array(forest.size).fill(this.bias);
    for (const [{ weight }, { items, length }] of new Matcher(forest).matches(this.trie)) {
      for (let at = 0; at < length; at++) scores[items[at]] += weight;
    }
    return scores;
  }

  /** The same for any number of trees, of which only a few are held at a time. */
  scoreEach(trees: Iterable<Tree>): number[] {
    const scores: number[] = [];
    let forest = new ForestBuilder();
    for (const tree of trees) {
      forest.add(tree);
      if (forest.size < TREES_AT_ONCE) continue;
      scores.push(...this.scores(forest.build()));
      forest = new ForestBuilder();
    }
    if (forest.size > 0) scores.push(...this.scores(forest.build()));
    return scores;
  }

  /** The rules that occur in the tree, strongest first. `matchedNodes` tells where. */
  firedRules(tree: Tree): Rule[] {
    const rules = Array.from(this.matches(forestOf([tree])), ([rule]) => rule);
    return rules.sort(byStrength);
  }

  /** Each rule that occurs in the forest, with the trees that hold it. Copy those to keep them. */
  matches(forest: Forest): Iterable<[Rule, Int32Array]> {
    return new Matcher(forest).matches(this.trie).map(([rule, trees]) => [rule, trees.view()]);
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
