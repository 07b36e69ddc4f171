import { MARKERS } from '../../corpus/document.ts';
import type { Concordance } from '../../evaluation/concordance.ts';
import type { Fraction, Table } from '../../evaluation/table.ts';
import { ExportableTable } from '../export/exportable.tsx';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Panel } from '../kit/layout.tsx';
import { pairTerms, RANKS } from './pair-terms.ts';

const messages = defineMessages({
  en: {
    rates: 'Rate of related pairs',
    byMarker: 'By marker',
    byRank: 'By rank',
    related: 'Related, %',
    unjudged: 'None of these pairs is judged yet. Mark documents done to see the rates.',
  },
  ja: {
    rates: '関係ありの割合',
    byMarker: '助詞別',
    byRank: '順位別',
    related: '関係あり (%)',
    unjudged: '判定済みのペアがありません。文書を完了にすると割合が表示されます。',
  },
});

export function Rates({ byMarker, byRank }: Concordance) {
  const t = useMessages(messages);
  const names = useMessages(pairTerms);
  const { marker: markerNames } = useMessages(terms);
  const tableOf = (title: string, label: string, rates: [string, Fraction | undefined][]): Table => ({
    title,
    columns: [{ label }, { label: t.related }],
    rows: rates.flatMap(([name, rate]) => (rate ? [[name, rate]] : [])),
  });
  if (byRank.size === 0)
    return (
      <Panel title={t.rates}>
        <small>{t.unjudged}</small>
      </Panel>
    );
  return (
    <Panel title={t.rates}>
      <ExportableTable
        table={tableOf(
          t.byMarker,
          names.marker,
          [...MARKERS, undefined].map((marker) => [
            marker ? markerNames[marker] : names.unstacked,
            byMarker.get(marker),
          ]),
        )}
      />
      <ExportableTable
        table={tableOf(
          t.byRank,
          names.rank,
          RANKS.map((rank) => [rank === 0 ? names.unstacked : names.count(rank), byRank.get(rank)]),
        )}
      />
    </Panel>
  );
}
