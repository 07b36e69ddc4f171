import { select, transition } from 'd3';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Center, Stack } from '../../centering/center.ts';
import { MARKERS, type Marker } from '../../corpus/document.ts';
import { textOf } from '../../corpus/span.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { useWidth } from '../kit/use-width.ts';
import styles from './figures.module.css';
import { PhraseBox } from './phrase-box.tsx';
import { layOutStack, MARKER_COLUMN, ROW } from './stack-layout.ts';

const messages = defineMessages({
  en: { description: (order: string) => `Centering stack, in sorted order: ${order || 'empty'}` },
  ja: { description: (order) => `センタリングのスタック（優先順）: ${order || '空'}` },
});

interface StackFigureProps {
  text: string;
  stack: Stack;
  markers?: readonly Marker[];
  /** The phrase to light and keep in view: the antecedent's, or the one just pushed. */
  focus?: Center;
  /** The entity type that colours it. */
  focusType?: string;
  lines?: number;
  /** False leaves out the numbers, for an order that does not follow the rows. */
  ranked?: boolean;
  /** Phrases slide to their places as the stack changes. */
  animated?: boolean;
}

/** The paper's Figure 1, with each phrase's place in the sorted order. */
export function StackFigure({
  text,
  stack,
  markers = MARKERS,
  focus,
  focusType,
  lines = 1,
  ranked = true,
  animated,
}: StackFigureProps) {
  const t = useMessages(messages);
  const { marker: markerNames } = useMessages(terms);
  const [ref, width] = useWidth(360);
  const { height, rows, boxes } = layOutStack(stack, {
    markers,
    width,
    lines,
    pinned: focus,
    boxOf(center, rank) {
      const strong = center.phrase === focus?.phrase;
      return {
        label: textOf(text, center),
        tag: ranked ? String(rank) : undefined,
        spans: [center],
        strong,
        type: strong ? focusType : undefined,
      };
    },
  });
  const description = t.description(boxes.map(({ box }) => box.label).join(', '));

  return (
    <div ref={ref} className={styles.fitted}>
      <svg
        role="img"
        aria-label={description}
        className={styles.figure}
        viewBox={`0 0 ${width} ${height}`}
        width={width}
        height={height}
      >
        {rows.map(({ marker, top }) => (
          <g key={marker} transform={`translate(0 ${top})`}>
            {top > 0 && <line x2={width} className={styles.rule} />}
            <text y={ROW / 2} dy="0.35em" fontSize={13} className={styles.tag}>
              {markerNames[marker]}
            </text>
          </g>
        ))}
        {boxes.map(({ key, box, x, y }) => (
          <Sliding key={key} x={x} y={y} animated={animated}>
            <PhraseBox text={text} box={box} />
          </Sliding>
        ))}
      </svg>
    </div>
  );
}

const SLIDE_MS = 280;

/** React owns what is inside; d3 owns where it is. */
function Sliding({
  x,
  y,
  animated,
  children,
}: {
  x: number;
  y: number;
  animated?: boolean;
  children: ReactNode;
}) {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const node = select(group.current).interrupt();
    const place = `translate(${x} ${y})`;
    if (!animated || matchMedia('(prefers-reduced-motion: reduce)').matches) {
      node.attr('transform', place).attr('opacity', null);
      return;
    }
    if (!node.attr('transform'))
      node.attr('transform', `translate(${x - MARKER_COLUMN / 2} ${y})`).attr('opacity', 0);
    // d3 calls itself free of side effects, so a selection can only make transitions if this is imported.
    node.transition(transition().duration(SLIDE_MS)).attr('transform', place).attr('opacity', 1);
  }, [x, y, animated]);
  return <g ref={group}>{children}</g>;
}
