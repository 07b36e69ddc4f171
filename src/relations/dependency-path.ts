import type { Analysis } from '../language/analysis.ts';
import type { DependencyPath, Pair } from './explanation.ts';

/** No clause is nested this deep; only a run-on list is, and following it would take quadratic time. */
const LONGEST_PATH = 64;

/** The path between two bunsetsu, or undefined if they are not in one tree. */
export function pathBetween({ phrases }: Analysis, from: number, to: number): DependencyPath | undefined {
  const antecedent = [from];
  const following = [to];
  for (let steps = 0; steps < LONGEST_PATH; steps++) {
    // Both arms climb in step, so that a head to the left of its dependent is followed too.
    for (const [arm, other] of [
      [antecedent, following],
      [following, antecedent],
    ]) {
      const top = arm[arm.length - 1];
      if (other.includes(top)) {
        const below = (nodes: number[]) => nodes.slice(0, nodes.indexOf(top));
        return { antecedent: below(antecedent), top, following: below(following) };
      }
      if (phrases[top].head >= 0) arm.push(phrases[top].head);
    }
  }
  return undefined;
}

/** The paper's syntactic feature. There is none across sentences. */
export function dependencyPath(
  analysis: Analysis,
  { antecedent, following }: Pair,
): DependencyPath | undefined {
  if (antecedent.sentence !== following.sentence) return undefined;
  return pathBetween(analysis, antecedent.phrase, following.phrase);
}
