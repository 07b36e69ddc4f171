import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv, toLatex, toMarkdown, toPlainText } from './table-formats.ts';

const table = {
  title: 'Results',
  columns: [
    { label: 'Model' },
    { label: 'Precision', group: 'Total' },
    { label: 'F1', group: 'Total', digits: 1 },
  ],
  rows: [
    ['WD10', { part: 2501, whole: 5819 }, 45.768],
    ['STR_2', { part: 0, whole: 0 }, -1],
  ],
};

const oneCell = (text) => ({ title: 'T', columns: [{ label: 'Name' }, { label: 'n' }], rows: [[text, 1]] });

test('CSV holds one number in each cell', () => {
  expect(toCsv(table).split('\r\n')).toEqual([
    'Model,Total Precision %,Total Precision n,Total Precision N,Total F1',
    'WD10,43,2501,5819,45.8',
    'STR_2,0,0,0,-1',
    '',
  ]);
});

test('CSV keeps any text, and none of it can run as a formula', async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^[=+\-@",\n\t 東a]*$/), (text) => {
      const cell = Papa.parse(toCsv(oneCell(text)), { delimiter: ',', newline: '\r\n' }).data[1][0];
      expect(cell).toBe(/^[=+\-@\t]/.test(text) ? `'${text}` : text);
    }),
  );
});

test('Markdown aligns numbers and keeps text from becoming markup', () => {
  expect(toMarkdown(table)).toContain('| --- | ---: | ---: |\n| WD10 | 43.0 (2501/5819) | 45.8 |');
  expect(toMarkdown(oneCell('a|b\n<i>'))).toContain('| a\\|b \\<i\\> | 1 |');
});

test('LaTeX groups its headings and keeps text from becoming commands', () => {
  expect(toLatex(table)).toContain('\\multicolumn{2}{c}{Total} \\\\\n\\cmidrule(lr){2-3}');
  expect(toLatex(oneCell('[\\input{x} 5%'))).toContain('{[}\\textbackslash{}input\\{x\\} 5\\% & 1 \\\\');
});

test('plain text lines its columns up', () => {
  expect(toPlainText(table).split('\n')).toEqual([
    'Results',
    '               Total',
    'Model         Precision    F1',
    '-----------------------------',
    'WD10   43.0 (2501/5819)  45.8',
    'STR_2         0.0 (0/0)  -1.0',
    '',
  ]);
});
