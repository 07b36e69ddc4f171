import type { ConcordanceLine, InContext } from '../../evaluation/concordance.ts';
import type { Table } from '../../evaluation/table.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { PairInspector } from '../inspector/pair-inspector.tsx';
import { Dialog } from '../kit/overlays.tsx';
import { usePager } from '../kit/pager.tsx';
import { useAddress } from '../kit/use-address.ts';
import { useCorpus } from '../shell/use-corpus.ts';
import styles from './centering.module.css';
import { ListTable } from './list-table.tsx';

const messages = defineMessages({
  en: {
    pair: 'Pair in context',
    document: 'Document',
    columns: ['Marker', 'Rank', 'Distance', 'CS path', 'Label'],
  },
  ja: {
    pair: '文脈の中のペア',
    document: '文書',
    columns: ['助詞', '順位', '文の距離', 'CSパス', 'ラベル'],
  },
});

const PAGE = 25;

export function Context({ context: [before, first, between, second, after] }: { context: InContext }) {
  return (
    <span lang="ja" className={styles.context}>
      <span>{before}</span>
      <b>{first}</b>
      <span>{between}</span>
      <b>{second}</b>
      <span>{after}</span>
    </span>
  );
}

export const plainContext = ([before, first, between, second, after]: InContext): string =>
  `${before}【${first}】${between}【${second}】${after}`;

/** The cells of a line after its context, and the lines as a table to export. */
export function usePairCells() {
  const t = useMessages(messages);
  const { marker: markerNames, verdict } = useMessages(terms);
  const cellsOf = ({ marker, rank, distance, csPath, related }: ConcordanceLine) => [
    marker ? markerNames[marker] : '—',
    rank ?? '—',
    distance,
    csPath || '—',
    related === undefined ? '—' : verdict[related ? 'related' : 'unrelated'],
  ];
  const tableOf = (title: string, lines: readonly ConcordanceLine[]): Table => ({
    title,
    columns: [t.document, t.pair, ...t.columns].map((label) => ({ label })),
    rows: lines.map((line) => [line.title, plainContext(line.context), ...cellsOf(line)]),
  });
  return { cellsOf, tableOf };
}

/** Pairs in context. Each opens the inspector, at an address of its own. */
export function PairTable({ title, lines }: { title: string; lines: readonly ConcordanceLine[] }) {
  const t = useMessages(messages);
  const { settings } = useCorpus();
  const { cellsOf } = usePairCells();
  const [page, pager] = usePager(lines, PAGE);
  const [query, change] = useAddress();
  const keyOf = ({ documentId, from, to }: ConcordanceLine) => `${documentId}-${from}-${to}`;
  const open = lines.find((line) => keyOf(line) === query.get('pair'));

  return (
    <>
      <ListTable title={title} headings={[t.pair, ...t.columns]}>
        {page.map((line) => (
          <tr key={keyOf(line)}>
            <th scope="row">
              <button
                type="button"
                title={line.title}
                className={styles.line}
                onClick={() => change({ pair: keyOf(line) })}
              >
                <Context context={line.context} />
              </button>
            </th>
            {cellsOf(line).map((cell, index) => (
              <td key={t.columns[index]} className={styles.clipped} title={String(cell)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </ListTable>
      {pager}
      {open && (
        <Dialog wide title={open.title} onClose={() => change({ pair: undefined })}>
          <PairInspector
            source={{ documentId: open.documentId }}
            from={open.from}
            to={open.to}
            blind={settings.blind}
          />
        </Dialog>
      )}
    </>
  );
}
