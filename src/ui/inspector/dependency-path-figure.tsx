import { textOf } from '../../corpus/span.ts';
import type { Analysis } from '../../language/analysis.ts';
import type { DependencyPath, Pair } from '../../relations/explanation.ts';
import { TreeFigure } from '../figures/tree-figure.tsx';
import type { BoxTree } from '../figures/tree-layout.ts';

interface DependencyPathFigureProps {
  reading: Pick<Analysis, 'text' | 'phrases'>;
  pair: Pair;
  path: DependencyPath;
}

/** The phrase where the two names meet, with an arm down to each. */
export function DependencyPathFigure({ reading: { text, phrases }, pair, path }: DependencyPathFigureProps) {
  const labelOf = (index: number) => textOf(text, phrases[index]).trim();
  const nodeOf = (index: number, children: BoxTree[]): BoxTree => ({
    label: labelOf(index),
    spans: [phrases[index]],
    type: [pair.antecedent, pair.following].find(({ phrase }) => phrase === index)?.type,
    children,
  });
  const arms = [path.antecedent, path.following];
  const root = nodeOf(
    path.top,
    arms.flatMap((arm) => arm.reduce<BoxTree[]>((below, index) => [nodeOf(index, below)], [])),
  );
  const description = arms.map((arm) => [...arm, path.top].map(labelOf).join(' → ')).join('; ');
  return <TreeFigure description={description} text={text} root={root} />;
}
