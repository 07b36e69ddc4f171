import {
  select,
  symbol,
  symbolCircle,
  symbolDiamond,
  symbolSquare,
  symbolTriangle,
  zoom,
  zoomIdentity,
  type D3ZoomEvent,
} from 'd3';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { useTask } from '../engine/use-task.ts';
import { FigureExport } from '../export/export-menus.tsx';
import { shortened } from '../figures/label.ts';
import { useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { IconButton } from '../kit/button.tsx';
import { Panel, Row } from '../kit/layout.tsx';
import { LABEL_SIZE, layOutGraph, type GraphLayout } from './graph-layout.ts';
import { messages } from './messages.ts';
import styles from './network.module.css';
import type { ShownTie } from './tie-view.ts';

/** More edges than this cannot be read; the table holds them all. */
const DRAWN = 80;

const SHAPES = new Map([
  ['PERSON', symbolCircle],
  ['LOCATION', symbolDiamond],
  ['ORGANIZATION', symbolSquare],
]);

const shapeOf = (type: string) => symbol(SHAPES.get(type) ?? symbolTriangle, 110)() ?? '';

interface GraphProps {
  ties: readonly ShownTie[];
  chosen?: string;
  onChoose: (tie: ShownTie) => void;
  onSearch: (name: string) => void;
}

export function Graph({ ties, ...props }: GraphProps) {
  const t = useMessages(messages);
  const typeName = useMessages(terms).type;
  const frame = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const { value: layout } = useTask(
    useCallback((signal) => layOutGraph(ties.slice(0, DRAWN), signal), [ties]),
  );
  const [transform, setTransform] = useState(zoomIdentity);
  const [zooming] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([0.5, 8])
      // A plain wheel still scrolls the page; a pinch arrives with the control key.
      .filter((event: MouseEvent) =>
        event.type === 'wheel' ? event.ctrlKey || event.metaKey : !event.button,
      )
      .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(event.transform)),
  );
  const reset = useCallback(
    () => svg.current && zooming.transform(select(svg.current), zoomIdentity),
    [zooming],
  );
  const zoomBy = (factor: number) => svg.current && zooming.scaleBy(select(svg.current), factor);

  useEffect(() => {
    if (!svg.current || !layout) return;
    select(svg.current).call(zooming).on('dblclick.zoom', null);
    reset();
  }, [layout, zooming, reset]);

  const actions = (
    <>
      <IconButton label={t.zoomOut} onClick={() => zoomBy(2 / 3)}>
        <ZoomOut />
      </IconButton>
      <IconButton label={t.zoomIn} onClick={() => zoomBy(3 / 2)}>
        <ZoomIn />
      </IconButton>
      <IconButton label={t.fit} onClick={reset}>
        <Maximize />
      </IconButton>
      <FigureExport title={t.title} figure={frame} />
    </>
  );
  const { x = 0, y = 0, width = 1, height = 1 } = layout?.frame ?? {};
  return (
    <Panel
      title={ties.length > DRAWN ? t.strongest(DRAWN, ties.length) : t.ties(ties.length)}
      actions={actions}
    >
      <div ref={frame}>
        <svg
          ref={svg}
          role="img"
          aria-label={t.description}
          className={styles.graph}
          viewBox={`${x} ${y} ${width} ${height}`}
        >
          <g transform={transform.toString()}>{layout && <Marks layout={layout} {...props} />}</g>
        </svg>
      </div>
      <Row className={styles.legend}>
        {[...new Set(layout?.nodes.map(({ type }) => type))].map((type) => (
          <span key={type} data-type={type}>
            <svg aria-hidden viewBox="-11 -11 22 22">
              <path d={shapeOf(type)} />
            </svg>
            {typeName(type)}
          </span>
        ))}
        <span data-line="solid">{t.kinds.judged}</span>
        <span data-line="dashed">{t.kinds.predicted}</span>
        <span>{t.hint}</span>
      </Row>
    </Panel>
  );
}

function Marks({ layout, chosen, onChoose, onSearch }: Omit<GraphProps, 'ties'> & { layout: GraphLayout }) {
  const [pointed, setPointed] = useState<string>();
  const near = layout.edges.filter(({ source, target }) => source.key === pointed || target.key === pointed);
  const lit = new Set(near.flatMap(({ source, target }) => [source.key, target.key]));
  return (
    <>
      {layout.edges.map((edge) => {
        const { tie, source, target } = edge;
        const path = `M${source.x} ${source.y}L${target.x} ${target.y}`;
        return (
          <g
            key={tie.key}
            className={styles.edge}
            data-predicted={tie.judged === 0 || undefined}
            data-chosen={tie.key === chosen || undefined}
            data-faint={(near.length > 0 && !near.includes(edge)) || undefined}
            onClick={() => onChoose(tie)}
          >
            <title>{[source.name, target.name, ...tie.words.slice(0, 3)].join(' · ')}</title>
            <path d={path} strokeWidth={1.25 * Math.sqrt(Math.min(tie.evidence.length, 16))} />
            <path d={path} className={styles.grip} data-export="skip" />
          </g>
        );
      })}
      {layout.nodes.map(({ key, type, name, x, y }) => (
        <g
          key={key}
          className={styles.node}
          data-type={type}
          data-faint={(near.length > 0 && !lit.has(key)) || undefined}
          transform={`translate(${x} ${y})`}
          onPointerEnter={() => setPointed(key)}
          onPointerLeave={() => setPointed(undefined)}
          onClick={() => onSearch(name)}
        >
          <path d={shapeOf(type)} />
          <text y={LABEL_SIZE + 9} fontSize={LABEL_SIZE} lang="ja">
            {shortened(name)}
          </text>
        </g>
      ))}
    </>
  );
}
