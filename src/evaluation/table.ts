import { ratio } from './counts.ts';

/** Shown as the paper does: 43.0 (2501/5819). */
export interface Fraction {
  part: number;
  whole: number;
}

export type Cell = string | number | Fraction;

export interface Column {
  label: string;
  /** A heading shared with the neighbours that name the same one. */
  group?: string;
  /** The decimals that its numbers show; all of them when absent. */
  digits?: number;
}

/** A table as data, which the page, the command and every export render. A row's first cell names it. */
export interface Table {
  title: string;
  columns: Column[];
  rows: Cell[][];
  note?: string;
}

export const percentOf = ({ part, whole }: Fraction): string => (100 * ratio(part, whole)).toFixed(1);

export function cellText(cell: Cell, { digits }: Column): string {
  if (typeof cell === 'object') return `${percentOf(cell)} (${cell.part}/${cell.whole})`;
  if (typeof cell === 'string' || digits === undefined) return String(cell);
  // Rounding first keeps the sign off a difference that shows as zero.
  return Number(cell.toFixed(digits)).toFixed(digits);
}

/** Whether the column holds numbers, and so is set flush right. */
export const isNumeric = ({ rows }: Table, column: number): boolean =>
  rows.some((row) => typeof row[column] !== 'string');

export interface ColumnGroup {
  label: string;
  first: number;
  span: number;
}

/** The upper row of headings; empty when no column has a group. */
export function columnGroups({ columns }: Table): ColumnGroup[] {
  if (columns.every(({ group }) => group === undefined)) return [];
  const groups: ColumnGroup[] = [];
  columns.forEach(({ group: label = '' }, first) => {
    const last = groups.at(-1);
    if (last?.label === label) last.span++;
    else groups.push({ label, first, span: 1 });
  });
  return groups;
}
