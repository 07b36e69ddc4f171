import { Check, X } from 'lucide-react';
import { memo, useState } from 'react';
import type { PairState } from '../../corpus/standing.ts';
import type { Entity, Grid } from '../../corpus/worksheet.ts';
import { useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { useWidth } from '../kit/use-width.ts';
import { judge, toggle } from './judging.ts';
import styles from './pair-grid.module.css';
import { namesOf, stateNames, useFaces, type PairFace } from './pair-face.ts';
import type { Desk } from './use-desk.ts';
import { useGridWindow } from './use-grid-window.ts';

const ROW_HEIGHT = 32;
/** The least and the greatest width of the rows' headings. */
const NAMES = [96, 124];
const NARROWEST = 34;
const WIDEST = 176;
/** Below this width a column's name is written downwards, and its cells leave out the relation word. */
const ROOMY = 64;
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
export function PairGrid({ desk, grid: { types, firsts, seconds }, label }: PairGridProps) {
  const names = useMessages(stateNames);
  const typeNames = useMessages(terms);
  const faceOf = useFaces(desk);
  const [scroller, setScroller] = useState<HTMLDivElement | null>(null);
  const [measure, width] = useWidth(420);
  const longestName = Math.max(...seconds.map(({ name }) => name.length));
  const namesWidth = Math.min(Math.max(CHARACTER * (longestName + 1), NAMES[0]), NAMES[1]);
  const cellWidth = Math.min(Math.max(Math.floor((width - namesWidth) / firsts.length), NARROWEST), WIDEST);
  const roomy = cellWidth >= ROOMY;
  const headHeight = roomy
    ? 40
    : 12 + CHARACTER * Math.min(Math.max(3, ...firsts.map(({ name }) => name.length)), LONGEST_HEADING);

  const { first, second } = desk.current?.pair ?? {};
  const axisOf = (entities: Entity[], current?: Entity) => ({
    count: entities.length,
    current: current ? entities.indexOf(current) : -1,
  });
  const rows = useGridWindow(scroller, 'down', {
    ...axisOf(seconds, second),
    size: ROW_HEIGHT,
    head: headHeight,
  });
  const columns = useGridWindow(scroller, 'across', {
    ...axisOf(firsts, first),
    size: cellWidth,
    head: namesWidth,
  });

  // The first slot's margin stands for all that lies before it. On a sticky heading, it would push that out of view.
  const rowStyle = (slot: number) => ({ height: ROW_HEIGHT, marginTop: slot ? 0 : rows[0] * ROW_HEIGHT });
  const columnStyle = (slot: number) => ({ width: cellWidth, marginLeft: slot ? 0 : columns[0] * cellWidth });
  const side = { width: namesWidth };
  const heading = (entity: Entity) => ({
    'data-current': entity === first || entity === second || undefined,
    title: entity.name,
    'data-type': entity.type,
    children: <span lang="ja">{entity.name}</span>,
  });

  function cellAt(column: number, row: number) {
    const pair = desk.sheet.pairOfEntities(firsts[column].id, seconds[row].id);
    const face = pair?.first === firsts[column] && faceOf(pair);
    return face && <Cell {...face} roomy={roomy} stateName={names[face.state]} />;
  }

  return (
    <div ref={setScroller} className={styles.scroller}>
      <div ref={measure} />
      <div
        role="table"
        aria-label={label}
        aria-rowcount={seconds.length + 1}
        aria-colcount={firsts.length + 1}
        className={styles.grid}
        data-roomy={roomy}
        style={{
          width: namesWidth + firsts.length * cellWidth,
          height: headHeight + seconds.length * ROW_HEIGHT,
        }}
      >
        <div role="row" aria-rowindex={1} className={styles.head} style={{ height: headHeight }}>
          <div role="cell" className={styles.side} style={side}>
            <small>{typeNames.type(types[1])} ↓</small>
            <small>{typeNames.type(types[0])} →</small>
          </div>
          {columns.map((column, slot) => (
            <div
              key={slot}
              role="columnheader"
              aria-colindex={column + 2}
              style={columnStyle(slot)}
              {...heading(firsts[column])}
            />
          ))}
        </div>
        {rows.map((row, rowSlot) => (
          <div key={rowSlot} role="row" aria-rowindex={row + 2} style={rowStyle(rowSlot)}>
            <div role="rowheader" className={styles.side} style={side} {...heading(seconds[row])} />
            {columns.map((column, slot) => (
              <div key={slot} role="cell" aria-colindex={column + 2} style={columnStyle(slot)}>
                {cellAt(column, row)}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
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
  const shade = state === 'open' || implied ? Math.round((score ?? 0) * 10) * 4 : 0;
  const name = `${namesOf(pair)}: ${stateName}${word ? `, ${word}` : ''}`;

  return (
    <button
      ref={current ? takeFocusFromNeighbour : undefined}
      type="button"
      className={styles.cell}
      style={
        shade > 0 ? { background: `color-mix(in srgb, var(--accent) ${shade}%, var(--sunken))` } : undefined
      }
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
