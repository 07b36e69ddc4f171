import type { Tree } from '../boosting/tree.ts';
import type { Center, Stack } from '../centering/center.ts';
import type { Localized } from '../corpus/input-error.ts';
import type { Span } from '../corpus/span.ts';
import type { NamedEntity } from '../language/analysis.ts';

/** Two mentions in reading order (paper, section 2.1). */
export interface Pair {
  antecedent: NamedEntity;
  following: NamedEntity;
}

/** The word that names a relation: the label of the paper's tuple. */
export interface RelationWord extends Span {
  lemma: string;
  modality?: 'negated' | 'planned';
}

/** What a detector thinks of a pair. */
export interface ScoredPair extends Pair {
  /** A probability for FULL; BACT's margin, from -1 to 1, for the paper's models. */
  score: number;
  related: boolean;
  word?: RelationWord;
}

/** Bunsetsu indices: from each name's phrase up to, but without, the `top` one where the two meet. */
export interface DependencyPath {
  antecedent: number[];
  top: number;
  following: number[];
}

/** A definite noun phrase or a pronoun, such as 首相 or 彼女, and the mention that it stands for. */
export interface Anaphor extends Span {
  referent: NamedEntity;
}

export interface FiredRule {
  pattern: Tree;
  weight: number;
  wording: Localized;
  /** The text that it matched. */
  spans: Span[];
}

/** Everything behind one decision. `stack`, `ranking`, `ct` and `csPath` follow the paper's rules. */
export interface Explanation extends ScoredPair {
  stack: Stack;
  ranking: Center[];
  ct: boolean;
  /** The CS nodes below the root, down to the one that holds the antecedent; empty if none does. */
  csPath: Center[];
  /** The head of the improved centering order at the following name. */
  improvedRanking: Center[];
  /** The anaphors that stand for either entity. */
  anaphors: Anaphor[];
  /** Absent across sentences. */
  dependencyPath?: DependencyPath;
  /** Strongest first. */
  rules: FiredRule[];
}
