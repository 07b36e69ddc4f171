import { useVirtualizer } from '@tanstack/react-virtual';
import { Check, X } from 'lucide-react';
import { memo, useLayoutEffect, useRef, type CSSProperties } from 'react';
import type { PairState } from '../../corpus/standing.ts';
import type { Entity, Grid } from '../../corpus/worksheet.ts';
import { useMessages } from '../i18n/messages.ts';
import { useWidth } from '../kit/use-width.ts';
import { Name } from '../text/name.tsx';
import { judge, toggle } from './judging.ts';
import styles from './pair-grid.module.css';
import { namesOf, stateNames, useFaces, type PairFace } from './pair-face.ts';
import type { Desk } from './use-desk.ts';

const ROW_HEIGHT = 32;
const NAMES_WIDTH = 124;
const NARROWEST = 34;
const WIDEST = 176;
/** Below this width a column's name is written downwards, and its cells leave out the relation word. */
const ROOMY = 72;
const CHARACTER = 13;
const LONGEST_HEADING = 6;

interface PairGridProps {
  desk: Desk;
  grid: Grid;
  label: string;
}

/**
 * A column for each entity of the first type and a row for each of the second. Only those in view are
 * drawn, keyed by their slot in it, so that a jump across a novel's grid reuses every element.
 */
export function PairGrid({ desk, grid: { firsts, seconds }, label }: PairGridProps) {
  const names = useMessages(stateNames);
  const faceOf = useFaces(desk);
  const scroller = useRef<HTMLDivElement>(null);
  const [measure, width] = useWidth(420);
  const cellWidth = Math.min(Math.max(Math.floor((width - NAMES_WIDTH) / firsts.length), NARROWEST), WIDEST);
  const roomy = cellWidth >= ROOMY;
  const headHeight = roomy
    ? 40
    : 28 + CHARACTER * Math.min(Math.max(...firsts.map(({ name }) => name.length)), LONGEST_HEADING);

  const rows = useLines(scroller, seconds, desk.current?.pair.second, ROW_HEIGHT, headHeight, false);
  const columns = useLines(scroller, firsts, desk.current?.pair.first, cellWidth, NAMES_WIDTH, true);

  const columnAt = (index: number) => ({ left: NAMES_WIDTH + index * cellWidth, width: cellWidth });
  const heading = (entity: Entity) => ({
    title: entity.name,
    'data-current': entity === desk.current?.pair.first || entity === desk.current?.pair.second || undefined,
    children: <Name type={entity.type}>{entity.name}</Name>,
  });

  return (
    <div ref={scroller} className={styles.scroller}>
      <div ref={measure} />
      <div
        role="table"
        aria-label={label}
        aria-rowcount={seconds.length + 1}
        aria-colcount={firsts.length + 1}
        className={styles.grid}
        data-roomy={roomy}
        style={{
          width: NAMES_WIDTH + firsts.length * cellWidth,
          height: headHeight + seconds.length * ROW_HEIGHT,
        }}
      >
        <div role="row" aria-rowindex={1} className={styles.head} style={{ height: headHeight }}>
          <div role="cell" className={styles.side} style={{ width: NAMES_WIDTH }} />
          {columns.map((column, slot) => (
            <div
              key={slot}
              role="columnheader"
              aria-colindex={column + 2}
              style={columnAt(column)}
              {...heading(firsts[column])}
            />
          ))}
        </div>
        {rows.map((row, slot) => (
          <div
            key={slot}
            role="row"
            aria-rowindex={row + 2}
            className={styles.row}
            style={{ top: headHeight + row * ROW_HEIGHT, height: ROW_HEIGHT }}
          >
            <div
              role="rowheader"
              className={styles.side}
              style={{ width: NAMES_WIDTH }}
              {...heading(seconds[row])}
            />
            {columns.map((column, slot) => {
              const pair = desk.sheet.pairOfEntities(firsts[column].id, seconds[row].id);
              const face = pair?.first === firsts[column] && faceOf(pair);
              return (
                <div key={slot} role="cell" aria-colindex={column + 2} style={columnAt(column)}>
                  {face && <Cell {...face} roomy={roomy} stateName={names[face.state]} />}
                </div>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}

/** The indices of the rows or columns in view. The current one is kept there. */
function useLines(
  scroller: { current: HTMLElement | null },
  entities: readonly Entity[],
  current: Entity | undefined,
  size: number,
  headSize: number,
  horizontal: boolean,
): number[] {
  // oxlint-disable-next-line react/incompatible-library -- the React compiler is not in use
  const lines = useVirtualizer({
    count: entities.length,
    horizontal,
    paddingStart: headSize,
    scrollPaddingStart: headSize,
    initialRect: { width: 480, height: 480 },
    overscan: 0,
    estimateSize: () => size,
    getScrollElement: () => scroller.current,
  });
  useLayoutEffect(() => lines.measure(), [lines, size]);
  const index = current ? entities.indexOf(current) : -1;
  useLayoutEffect(() => {
    if (index >= 0) lines.scrollToIndex(index);
  }, [lines, index]);
  return lines.getVirtualItems().map((line) => line.index);
}

function StateSign({ state }: { state: PairState }) {
  if (state === 'related' || state === 'suggested') return <Check />;
  return state === 'unrelated' ? <X /> : state === 'unsure' && <b aria-hidden>?</b>;
}

const Cell = memo(function Cell({
  pair,
  state,
  implied,
  word,
  number,
  current,
  latest,
  roomy,
  stateName,
}: PairFace & { roomy: boolean; stateName: string }) {
  const score = pair.estimate?.score;
  const shade: CSSProperties & { '--score'?: number } = { '--score': score };
  const name = `${namesOf(pair)}: ${stateName}`;

  return (
    <button
      ref={current ? takeFocusFromNeighbour : undefined}
      type="button"
      className={styles.cell}
      style={shade}
      tabIndex={current ? 0 : -1}
      title={score === undefined ? name : `${name} (${score.toFixed(2)})`}
      aria-label={name}
      aria-pressed={state === 'related'}
      aria-current={current || undefined}
      aria-keyshortcuts={number ? String(number) : undefined}
      data-pair={pair.key}
      data-state={state}
      data-implied={implied || undefined}
      data-passes-keys
      onClick={() => toggle(latest.current, pair)}
      onContextMenu={(event) => {
        event.preventDefault();
        judge(latest.current, pair, 'unrelated');
      }}
    >
      {roomy && word ? <span lang="ja">{word}</span> : <StateSign state={state} />}
    </button>
  );
});

function takeFocusFromNeighbour(cell: HTMLElement | null): void {
  if (cell?.closest('[role=table]')?.contains(document.activeElement)) cell.focus({ preventScroll: true });
}
