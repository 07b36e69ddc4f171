import { proxy } from 'comlink';
import { useCallback, useMemo } from 'react';
import { MARKERS } from '../../corpus/document.ts';
import { FAR, type Concordance, type PairQuery } from '../../evaluation/concordance.ts';
import type { Fraction, Table } from '../../evaluation/table.ts';
import { callEngine } from '../engine/client.ts';
import { JobStatus } from '../engine/job-status.tsx';
import { useCorpusJob } from '../engine/use-corpus-job.ts';
import type { Job } from '../experiments/use-job.ts';
import { TableExport } from '../export/export-menus.tsx';
import { ExportableTable } from '../export/exportable.tsx';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { EmptyState } from '../kit/feedback.tsx';
import { Field } from '../kit/fields.tsx';
import { Column, Panel, Row, Split } from '../kit/layout.tsx';
import { useAddress } from '../kit/use-address.ts';
import { useDraft } from '../kit/use-draft.ts';
import { useCorpus } from '../shell/use-corpus.ts';
import styles from './centering.module.css';
import { PairTable, usePairCells } from './pair-table.tsx';
import { markerNamed } from './use-variant.ts';

const messages = defineMessages({
  en: {
    query: 'Query',
    any: 'Any',
    marker: 'Antecedent’s marker',
    rank: 'Rank',
    unstacked: 'Not stacked',
    far: `${FAR} or more`,
    ct: { true: 'True', false: 'False' },
    distance: 'Sentences apart',
    csPath: 'CS path holds',
    outcome: 'Label',
    outcomes: { related: 'Related', unrelated: 'Unrelated', right: 'CT is right', wrong: 'CT is wrong' },
    pairs: (count: number) => counted(count, 'pair'),
    listed: (count: number) =>
      `The first ${count.toLocaleString('en')} are listed. The rates and the export cover all.`,
    none: 'No pair matches',
    loosen: 'Loosen a condition, or add documents with names of the corpus’s types.',
    rates: 'Rate of related pairs',
    byMarker: 'By marker',
    byRank: 'By rank',
    related: 'Related, %',
    unjudged: 'None of these pairs is judged yet. Mark documents done to see the rates.',
  },
  ja: {
    query: '検索条件',
    any: '指定なし',
    marker: '先行する名前の助詞',
    rank: '順位',
    unstacked: 'スタック外',
    far: `${FAR}以上`,
    ct: { true: '真', false: '偽' },
    distance: '文の距離',
    csPath: 'CSパスに含む文字列',
    outcome: 'ラベル',
    outcomes: { related: '関係あり', unrelated: '関係なし', right: 'CTが正しい', wrong: 'CTが誤り' },
    pairs: (count) => `ペア ${count.toLocaleString('ja')}件`,
    listed: (count) =>
      `最初の${count.toLocaleString('ja')}件を表示しています。割合と書き出しは全件が対象です。`,
    none: '該当するペアがありません',
    loosen: '条件を緩めるか、対象の種類の名前を含む文書を追加してください。',
    rates: '関係ありの割合',
    byMarker: '助詞別',
    byRank: '順位別',
    related: '関係あり (%)',
    unjudged: '判定済みのペアがありません。文書を完了にすると割合が表示されます。',
  },
});

const LISTED = 2000;
const KEYS = ['marker', 'rank', 'ct', 'distance', 'words', 'outcome'];
const RANKS = [...Array.from({ length: FAR }, (_, index) => index + 1), 0];

function queryOf(conditions: string): PairQuery {
  const [marker, rank, ct, distance, csPath, outcome] = conditions.split('\n');
  return {
    marker: markerNamed(marker),
    rank: rank ? Number(rank) : undefined,
    ct: ct ? ct === 'true' : undefined,
    distance: distance ? Number(distance) : undefined,
    csPath,
    outcome: (['related', 'unrelated', 'right', 'wrong'] as const).find((name) => name === outcome),
  };
}

export function ConcordanceView() {
  const t = useMessages(messages);
  const { id } = useCorpus();
  const { tableOf } = usePairCells();
  const [address] = useAddress();
  const conditions = KEYS.map((key) => address.get(key) ?? '').join('\n');
  const query = useMemo(() => queryOf(conditions), [conditions]);
  const job = useCorpusJob(
    id,
    useCallback<Job<Concordance>>(
      (onProgress, signal) =>
        callEngine((engine) => engine.surveys.concordance(id, query, LISTED, onProgress, signal)),
      [id, query],
    ),
  );
  const found = job.value;

  async function everyLine() {
    const { signal } = new AbortController();
    const all = await callEngine((engine) =>
      engine.surveys.concordance(
        id,
        query,
        Infinity,
        proxy(() => {}),
        signal,
      ),
    );
    return tableOf(t.pairs(all.count), all.lines);
  }

  return (
    <Column>
      <QueryForm />
      <JobStatus job={job} />
      {found?.count === 0 && <EmptyState title={t.none}>{t.loosen}</EmptyState>}
      {found && found.count > 0 && (
        <Split className={styles.concordance}>
          <Panel
            title={t.pairs(found.count)}
            actions={<TableExport title={t.pairs(found.count)} table={everyLine} />}
          >
            <PairTable title={t.pairs(found.count)} lines={found.lines} />
            {found.count > LISTED && <small>{t.listed(LISTED)}</small>}
          </Panel>
          <Rates {...found} />
        </Split>
      )}
    </Column>
  );
}

function QueryForm() {
  const t = useMessages(messages);
  const { marker: markerNames } = useMessages(terms);
  const [address, change] = useAddress();
  const set = (key: string, value: string) => change({ [key]: value || undefined }, { replace: true });
  const [path, setPath] = useDraft(address.get('words') ?? '', (typed) => set('words', typed));
  const select = (key: string, label: string, options: [string | number, string][]) => (
    <Field label={label}>
      <select value={address.get(key) ?? ''} onChange={({ target }) => set(key, target.value)}>
        <option value="">{t.any}</option>
        {options.map(([value, wording]) => (
          <option key={value} value={value}>
            {wording}
          </option>
        ))}
      </select>
    </Field>
  );
  const counting = (count: number) => (count === FAR ? t.far : String(count));

  return (
    <Panel title={t.query}>
      <Row className={styles.controls}>
        {select('marker', t.marker, Object.entries(markerNames))}
        {select(
          'rank',
          t.rank,
          RANKS.map((rank) => [rank, rank === 0 ? t.unstacked : counting(rank)]),
        )}
        {select('ct', 'CT', Object.entries(t.ct))}
        {select(
          'distance',
          t.distance,
          RANKS.toSorted((a, b) => a - b).map((distance) => [distance, counting(distance)]),
        )}
        {select('outcome', t.outcome, Object.entries(t.outcomes))}
        <Field label={t.csPath}>
          <input
            type="search"
            placeholder="wa:首相"
            value={path}
            onChange={({ target }) => setPath(target.value)}
          />
        </Field>
      </Row>
    </Panel>
  );
}

function Rates({ byMarker, byRank }: Concordance) {
  const t = useMessages(messages);
  const { marker: markerNames } = useMessages(terms);
  const tableOf = (title: string, label: string, rates: [string, Fraction | undefined][]): Table => ({
    title,
    columns: [{ label }, { label: t.related }],
    rows: rates.flatMap(([name, rate]) => (rate ? [[name, rate]] : [])),
  });
  const rankName = (rank: number) => (rank === FAR ? t.far : String(rank || t.unstacked));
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
          t.marker,
          [...MARKERS, undefined].map((marker) => [
            marker ? markerNames[marker] : t.unstacked,
            byMarker.get(marker),
          ]),
        )}
      />
      <ExportableTable
        table={tableOf(
          t.byRank,
          t.rank,
          RANKS.map((rank) => [rankName(rank), byRank.get(rank)]),
        )}
      />
    </Panel>
  );
}
