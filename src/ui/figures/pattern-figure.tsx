import type { Tree } from '../../boosting/tree.ts';
import { TreeFigure } from './tree-figure.tsx';
import type { BoxTree } from './tree-layout.ts';

const inWords = ({ label, children }: Tree): string =>
  children.length > 0 ? `${label} (${children.map(inWords).join(', ')})` : label;

const boxesOf = ({ label, children }: Tree): BoxTree => ({
  label,
  whole: true,
  children: children.map(boxesOf),
});

/** A rule's subtree. */
export function PatternFigure({ pattern }: { pattern: Tree }) {
  return <TreeFigure description={inWords(pattern)} root={boxesOf(pattern)} />;
}
