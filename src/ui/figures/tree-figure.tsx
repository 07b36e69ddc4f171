import { Scroller } from '../kit/layout.tsx';
import { useWidth } from '../kit/use-width.ts';
import styles from './figures.module.css';
import { PhraseBox } from './phrase-box.tsx';
import { layOutTree, type BoxTree } from './tree-layout.ts';

/** A tree wider than its room shrinks this far, and then scrolls. */
const SMALLEST_SCALE = 0.8;

interface TreeFigureProps {
  /** The figure in words, for those who cannot see it. */
  description: string;
  /** The text that the boxes' spans refer to. */
  text?: string;
  root: BoxTree;
}

export function TreeFigure({ description, text = '', root }: TreeFigureProps) {
  const [ref, room] = useWidth(400);
  const { width, height, nodes, edges } = layOutTree(root, room / SMALLEST_SCALE);
  const scale = Math.max(SMALLEST_SCALE, Math.min(1, room / width));
  return (
    <Scroller ref={ref} label={description}>
      <svg
        role="img"
        aria-label={description}
        className={styles.figure}
        viewBox={`0 0 ${width} ${height}`}
        width={Math.floor(width * scale)}
        height={height * scale}
      >
        {edges.map(({ path, strong }) => (
          <path key={path} d={path} className={styles.edge} data-strong={strong || undefined} />
        ))}
        {nodes.map(({ box, x, y }) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
            <PhraseBox text={text} box={box} />
          </g>
        ))}
      </svg>
    </Scroller>
  );
}
