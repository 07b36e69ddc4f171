import Papa from 'papaparse';
import { type Cell, cellText, type Column, columnGroups, isNumeric, percentOf, type Table } from './table.ts';

const heading = ({ group, label }: Column): string => (group ? `${group} ${label}` : label);

const textRows = ({ columns, rows }: Table): string[][] =>
  rows.map((row) => row.map((cell, column) => cellText(cell, columns[column])));

/** A fraction takes three columns, so that each holds one number. No text can run as a formula. */
export function toCsv({ columns, rows }: Table): string {
  const split = columns.map((_, column) => rows.some((row) => typeof row[column] === 'object'));
  const fields = columns
    .map(heading)
    .flatMap((name, column) => (split[column] ? [`${name} %`, `${name} n`, `${name} N`] : [name]));

  function values(cell: Cell, column: number): (string | number)[] {
    if (typeof cell === 'object') return [Number(percentOf(cell)), cell.part, cell.whole];
    const value = typeof cell === 'number' ? Number(cellText(cell, columns[column])) : cell;
    return split[column] ? [value, '', ''] : [value];
  }

  const lines = [fields, ...rows.map((row) => row.flatMap(values))];
  return `${Papa.unparse(lines, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}

const oneLine = (text: string): string => text.replace(/\s*[\r\n]\s*/g, ' ');

const escapeMarkdown = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|&~$]/g, '\\$&');

export function toMarkdown(table: Table): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const body = [
    line(table.columns.map(heading).map(escapeMarkdown)),
    line(table.columns.map((_, column) => (isNumeric(table, column) ? '---:' : '---'))),
    ...textRows(table).map((row) => line(row.map(escapeMarkdown))),
  ];
  const note = table.note ? [escapeMarkdown(table.note)] : [];
  return `${[`**${escapeMarkdown(table.title)}**`, body.join('\n'), ...note].join('\n\n')}\n`;
}

const LATEX_NAMES: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // After a row's end, these two would be read as its options.
  '[': '{[}',
  '*': '{*}',
  '−': '$-$',
  '→': '$\\rightarrow$',
};

const escapeLatex = (text: string): string =>
  oneLine(text).replace(/[\\~^<>|[*−→&%$#_{}]/g, (character) => LATEX_NAMES[character] ?? `\\${character}`);

export function toLatex(table: Table): string {
  const line = (cells: string[]) => `${cells.join(' & ')} \\\\`;
  const groups = columnGroups(table);
  const groupRow = [
    line(groups.map(({ label, span }) => `\\multicolumn{${span}}{c}{${escapeLatex(label)}}`)),
    groups
      .filter(({ label }) => label)
      .map(({ first, span }) => `\\cmidrule(lr){${first + 1}-${first + span}}`)
      .join(' '),
  ];
  return [
    '% Needs \\usepackage{booktabs}.',
    '\\begin{table*}',
    '\\centering\\small',
    `\\begin{tabular}{${table.columns.map((_, column) => (isNumeric(table, column) ? 'r' : 'l')).join('')}}`,
    '\\toprule',
    ...(groups.length > 0 ? groupRow : []),
    line(table.columns.map(({ label }) => escapeLatex(label))),
    '\\midrule',
    ...textRows(table).map((row) => line(row.map(escapeLatex))),
    '\\bottomrule',
    '\\end{tabular}',
    `\\caption{${escapeLatex(table.note ? `${table.title}. ${table.note}` : table.title)}}`,
    '\\end{table*}',
    '',
  ].join('\n');
}

/** Columns lined up for a terminal. */
export function toPlainText(table: Table): string {
  const GAP = '  ';
  const rows = [table.columns.map(({ label }) => label), ...textRows(table)];
  const widths = table.columns.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (text: string, column: number) =>
    isNumeric(table, column) ? text.padStart(widths[column]) : text.padEnd(widths[column]);
  const [labels, ...body] = rows.map((row) => row.map(pad).join(GAP));
  const groups = columnGroups(table).map(({ label, first, span }) => {
    const width = widths.slice(first, first + span).reduce((sum, next) => sum + GAP.length + next);
    return label.padStart((width + label.length) / 2).padEnd(width);
  });
  const lines = [table.title, groups.join(GAP), labels, '-'.repeat(labels.length), ...body, table.note ?? ''];
  return lines.flatMap((line) => (line ? `${line.trimEnd()}\n` : [])).join('');
}
