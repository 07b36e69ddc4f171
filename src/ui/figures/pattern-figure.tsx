import type { Tree } from '../../boosting/tree.ts';
import { TreeFigure } from './tree-figure.tsx';

const inWords = ({ label, children }: Tree): string =>
  children.length > 0 ? `${label} (${children.map(inWords).join(', ')})` : label;

/** A rule's subtree. */
export function PatternFigure({ pattern }: { pattern: Tree }) {
  return <TreeFigure description={inWords(pattern)} root={pattern} />;
}
