import { type ReactNode, useRef } from 'react';
import {
  type Cell,
  cellText,
  type Column,
  columnGroups,
  isNumeric,
  percentOf,
  type Table,
} from '../../evaluation/table.ts';
import { Row, Scroller } from '../kit/layout.tsx';
import { FigureExport, TableExport } from './export-menus.tsx';
import styles from './exportable.module.css';

interface Captioned {
  /** Controls beside the export button. */
  actions?: ReactNode;
}

/** A captioned figure whose `<svg>` can be saved as SVG or PNG. */
export function ExportableFigure({
  title,
  actions,
  children,
}: Captioned & { title: string; children: ReactNode }) {
  const figure = useRef<HTMLDivElement>(null);
  return (
    <figure className={styles.exportable} aria-label={title}>
      <figcaption className={styles.caption}>
        <span>{title}</span>
        <Row>
          {actions}
          <FigureExport title={title} figure={figure} />
        </Row>
      </figcaption>
      <div ref={figure}>{children}</div>
    </figure>
  );
}

function CellContent({ cell, column }: { cell: Cell; column: Column }) {
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'number') return cellText(cell, column).replace('-', '−');
  return (
    <>
      {percentOf(cell)}{' '}
      <small>
        ({cell.part}/{cell.whole})
      </small>
    </>
  );
}

interface ExportableTableProps extends Captioned {
  table: Table;
  /** A last column, with a cell for each row, that is not exported. */
  controls?: { label: string; cells: ReactNode[] };
}

/** A captioned table that can be saved as CSV, Markdown or LaTeX. */
export function ExportableTable({ table, actions, controls }: ExportableTableProps) {
  const { title, columns, rows, note } = table;
  const groups = columnGroups(table);
  const looks = columns.map((_, index) => ({
    'data-numeric': isNumeric(table, index) || undefined,
    'data-opens-group': groups.some(({ first }) => first > 0 && first === index) || undefined,
  }));
  return (
    <div className={styles.exportable}>
      <div className={styles.caption}>
        <span>{title}</span>
        <Row>
          {actions}
          <TableExport title={title} table={() => table} />
        </Row>
      </div>
      <Scroller label={title}>
        <table aria-label={title} className={styles.table}>
          <thead>
            {groups.length > 0 && (
              <tr className={styles.groups}>
                {groups.map(({ label, first, span }) =>
                  label ? (
                    <th key={first} colSpan={span} scope="colgroup">
                      <span>{label}</span>
                    </th>
                  ) : (
                    <td key={first} colSpan={span}>
                      {label}
                    </td>
                  ),
                )}
              </tr>
            )}
            <tr>
              {columns.map(({ label }, index) => (
                <th key={index} scope="col" {...looks[index]}>
                  {label}
                </th>
              ))}
              {controls && (
                <th scope="col" data-numeric>
                  {controls.label}
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, line) => (
              <tr key={line}>
                {row.map((cell, index) => {
                  const Tag = index === 0 ? 'th' : 'td';
                  return (
                    <Tag key={index} scope={index === 0 ? 'row' : undefined} {...looks[index]}>
                      <CellContent cell={cell} column={columns[index]} />
                    </Tag>
                  );
                })}
                {controls && <td>{controls.cells[line]}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {note && <small>{note}</small>}
    </div>
  );
}
