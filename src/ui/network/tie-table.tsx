import { ArrowDown, ArrowUp } from 'lucide-react';
import { useMemo } from 'react';
import type { Table } from '../../evaluation/table.ts';
import { TableExport } from '../export/export-menus.tsx';
import { useMessages } from '../i18n/messages.ts';
import { Panel, Scroller } from '../kit/layout.tsx';
import { usePager } from '../kit/pager.tsx';
import { useAddress } from '../kit/use-address.ts';
import { Name } from '../text/name.tsx';
import { messages } from './messages.ts';
import styles from './network.module.css';
import type { ShownTie } from './tie-view.ts';

const PAGE = 20;
const COLUMNS = ['first', 'second', 'words', 'judged', 'predicted'] as const;
const japanese = new Intl.Collator('ja');

const cellsOf = ({ ends, words, judged, predicted }: ShownTie) => ({
  first: ends[0].name,
  second: ends[1].name,
  words: words.join('、'),
  judged,
  predicted,
});
const compare = (a: string | number, b: string | number) =>
  typeof a === 'number' ? a - Number(b) : japanese.compare(a, String(b));

interface TieTableProps {
  ties: readonly ShownTie[];
  chosen?: string;
  onChoose: (tie: ShownTie) => void;
}

export function TieTable({ ties, chosen, onChoose }: TieTableProps) {
  const t = useMessages(messages);
  const [query, change] = useAddress();
  const by = COLUMNS.find((column) => column === query.get('sort'));
  const direction = query.has('descending') ? 'descending' : 'ascending';
  const sorted = useMemo(
    () =>
      by
        ? ties.toSorted(
            (a, b) => compare(cellsOf(a)[by], cellsOf(b)[by]) * (direction === 'descending' ? -1 : 1),
          )
        : ties,
    [ties, by, direction],
  );
  const [page, pager] = usePager(sorted, PAGE);

  function sortBy(column: (typeof COLUMNS)[number]) {
    const descends =
      column === by ? direction === 'ascending' : column === 'judged' || column === 'predicted';
    change({ sort: column, descending: descends ? '' : undefined }, { replace: true });
  }
  const table = (): Table => ({
    title: t.tuples,
    columns: COLUMNS.map((column) => ({ label: t.columns[column] })),
    rows: sorted.map((tie) => Object.values(cellsOf(tie))),
  });

  return (
    <Panel title={t.tuples} actions={<TableExport title={t.tuples} table={table} />}>
      <Scroller label={t.tuples}>
        <table className={styles.table}>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column} scope="col" aria-sort={column === by ? direction : undefined}>
                  <button type="button" onClick={() => sortBy(column)}>
                    {t.columns[column]}
                    {column === by && (direction === 'descending' ? <ArrowDown /> : <ArrowUp />)}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {page.map((tie) => (
              <tr key={tie.key} aria-current={tie.key === chosen || undefined}>
                <th scope="row">
                  <button
                    type="button"
                    aria-label={`${t.evidence}: ${tie.ends[0].name} ${tie.ends[1].name}`}
                    onClick={() => onChoose(tie)}
                  >
                    <Name type={tie.ends[0].type}>{tie.ends[0].name}</Name>
                  </button>
                </th>
                <td>
                  <Name type={tie.ends[1].type}>{tie.ends[1].name}</Name>
                </td>
                <td lang="ja">{tie.words.slice(0, 4).join('、')}</td>
                <td>{tie.judged || ''}</td>
                <td>{tie.predicted || ''}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {pager}
    </Panel>
  );
}
