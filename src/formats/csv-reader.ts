import Papa from 'papaparse';
import { InputError } from '../corpus/input-error.ts';
import { plainDraft, type Draft, type Entry } from './draft.ts';
import { linesOf, type TextFile } from './input-file.ts';
import { stemOf } from './paths.ts';
import { checkDocumentCount, checkDocumentLength } from './limits.ts';
import { excerpt } from './problems.ts';

const TEXT_COLUMNS = [
  'text',
  '本文',
  'テキスト',
  'body',
  'content',
  '文章',
  '記事',
  'sentence',
  '内容',
  '文',
];
const TITLE_COLUMNS = ['title', 'タイトル', '見出し', '題名', '件名', 'headline'];
/** A title, notes and empty rows may stand above the header. */
const HEADER_WITHIN = 20;

const fold = (name: string): string => name.normalize('NFKC').trim().toLowerCase();

function columnOf(cells: string[], names: string[]): number {
  const folded = cells.map(fold);
  return names.map((name) => folded.indexOf(fold(name))).find((index) => index >= 0) ?? -1;
}

export const hasColumn = (cells: string[], name: string): boolean => columnOf(cells, [name]) >= 0;

/** Rows are cut at LF, so that a file may mix it with CRLF. Old Macs wrote CR alone. */
const newlineOf = (text: string) => (/^[^\r\n]*\r(?![\r\n])/.test(text) ? '\r' : '\n');

const withoutReturn = (cells: string[]): string[] => cells.map((cell) => cell.replace(/\r$/, ''));

export interface Header {
  delimiter: string;
  row: number;
  cells: string[];
  /** The index of the text's column, or -1. */
  text: number;
}

/** The widest early row that names a text column, under any usual delimiter; failing that, the widest. */
export function findHeader({ text }: TextFile, textColumn?: string): Header {
  const names = textColumn === undefined ? TEXT_COLUMNS : [textColumn, ...TEXT_COLUMNS];
  const candidates = [',', '\t', ';'].flatMap((delimiter) =>
    Papa.parse<string[]>(text.slice(0, 100_000), {
      delimiter,
      newline: newlineOf(text),
      preview: HEADER_WITHIN,
    })
      .data.map(withoutReturn)
      .map((cells, row): Header => ({ delimiter, row, cells, text: columnOf(cells, names) })),
  );
  // pandas leaves the first cell of its header empty.
  const width = ({ cells }: Header) => cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  // A row of data can have a cell such as 記事 too, but it has sentences, and a header above it.
  const isData = (header: Header) =>
    header.cells.some((cell) => cell.includes('。')) &&
    candidates.some(
      (other) =>
        other.delimiter === header.delimiter && other.row < header.row && width(other) >= width(header),
    );
  const named = candidates.filter((header) => header.text >= 0 && !isData(header));
  const [widest] = (named.length > 0 ? named : candidates).sort(
    (a, b) => width(b) - width(a) || a.row - b.row,
  );
  return widest ?? { delimiter: ',', row: 0, cells: [], text: -1 };
}

export function tableEntries(file: TextFile, header: Header): Entry[] {
  if (file.text.trim() === '') return [];
  if (header.text < 0) throw noTextColumn(header.cells);
  // The parser has no limits of its own.
  for (const { content } of linesOf(file)) checkDocumentLength(content.length);
  const title = columnOf(header.cells, TITLE_COLUMNS);
  const id = columnOf(header.cells, ['id']);
  const entries: Entry[] = [];
  let [row, line, cursor] = [0, 1, 0];

  /** Keeps only the cells that it needs, since a table may be very wide. */
  function entryOf(cells: string[], hasErrors: boolean): Entry {
    const isBroken = hasErrors || cells.slice(header.cells.length).some((cell) => cell.trim() !== '');
    const givenId = cells[id]?.trim() || undefined;
    const name = cells[title]?.trim() || givenId || `${stemOf(file.path)}-${entries.length + 1}`;
    const draft: Draft = { ...plainDraft(name, cells[header.text] ?? ''), format: 'table', id: givenId };
    return { line, read: isBroken ? refuseRow : () => draft };
  }

  Papa.parse<string[]>(file.text, {
    delimiter: header.delimiter,
    newline: newlineOf(file.text),
    step({ data, errors, meta }) {
      const cells = withoutReturn(data);
      const isHeaderAgain =
        cells.length === header.cells.length && cells.every((cell, at) => cell === header.cells[at]);
      if (row++ > header.row && !isHeaderAgain && cells.some((cell) => cell.trim() !== '')) {
        checkDocumentCount(entries.push(entryOf(cells, errors.length > 0)));
      }
      line += file.text.slice(cursor, meta.cursor).match(/\r\n?|\n/g)?.length ?? 0;
      cursor = meta.cursor;
    },
  });
  return entries;
}

function noTextColumn(cells: string[]): InputError {
  const columns = cells.slice(0, 8).map(excerpt).join(', ');
  return new InputError({
    en: `No column is called "text" or "本文" (found: ${columns}). Choose the text column, or rename it.`,
    ja: `「text」や「本文」という列がありません（列: ${columns}）。本文の列を選ぶか、列名を変えてください。`,
  });
}

function refuseRow(): never {
  throw new InputError({
    en: 'The row has a stray quote, or more cells than the header. Put its text in double quotes.',
    ja: '引用符の対応が取れていないか、見出し行より列が多い行です。本文を二重引用符で囲んでください。',
  });
}
