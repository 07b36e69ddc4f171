import { proxy } from 'comlink';
import { useCallback } from 'react';
import type { Concordance } from '../../evaluation/concordance.ts';
import { callEngine } from '../engine/client.ts';
import { JobStatus } from '../engine/job-status.tsx';
import { useCorpusJob } from '../engine/use-corpus-job.ts';
import type { Job } from '../engine/use-job.ts';
import { TableExport } from '../export/export-menus.tsx';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { EmptyState } from '../kit/feedback.tsx';
import { Column, Panel, Split } from '../kit/layout.tsx';
import { useCorpus } from '../shell/use-corpus.ts';
import styles from './centering.module.css';
import { PairTable, usePairCells } from './pair-table.tsx';
import { QueryForm, usePairQuery } from './query-form.tsx';
import { Rates } from './rates.tsx';

const messages = defineMessages({
  en: {
    pairs: (count: number) => counted(count, 'pair'),
    listed: (count: number) =>
      `The first ${count.toLocaleString('en')} are listed. The rates and the export cover all.`,
    none: 'No pair matches',
    loosen: 'Loosen a condition, or add documents with names of the corpus’s types.',
  },
  ja: {
    pairs: (count) => `ペア ${count.toLocaleString('ja')}件`,
    listed: (count) =>
      `最初の${count.toLocaleString('ja')}件を表示しています。割合と書き出しは全件が対象です。`,
    none: '該当するペアがありません',
    loosen: '条件を緩めるか、対象の種類の名前を含む文書を追加してください。',
  },
});

const LISTED = 2000;

export function ConcordanceView() {
  const t = useMessages(messages);
  const { id } = useCorpus();
  const { tableOf } = usePairCells();
  const query = usePairQuery();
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
