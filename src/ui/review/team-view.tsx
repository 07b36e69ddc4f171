import { Split as SplitIcon } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { StoredCorpus } from '../../storage/database.ts';
import type { Team } from '../../worker/review.ts';
import { callEngine } from '../engine/client.ts';
import { JobStatus } from '../engine/job-status.tsx';
import { useCorpusJob } from '../engine/use-corpus-job.ts';
import { ExportableTable } from '../export/exportable.tsx';
import { ImportButton } from '../files/import-button.tsx';
import { counted, defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button, LinkButton } from '../kit/button.tsx';
import { EmptyState } from '../kit/feedback.tsx';
import { Card, Column, Panel, Split } from '../kit/layout.tsx';
import { useAnnotatorName } from './annotator-name.ts';
import { DealDialog } from './deal-dialog.tsx';
import { queueAddress } from './place.ts';
import styles from './review.module.css';
import { agreementTable, workloadTable } from './team-tables.ts';

const messages = defineMessages({
  en: {
    deal: 'Deal',
    dealing: 'Make one file for each annotator. They drop it on Yukari, give their name, and label.',
    dealButton: 'Deal out the corpus',
    merge: 'Merge',
    merging: 'Each sends a backup when they like. A later file updates the same person’s earlier work.',
    mergeButton: 'Merge a colleague’s file',
    settle: 'Settle',
    settling: 'Decide each pair on which annotators differ. Everyone’s own judgements are kept.',
    settleButton: (open: number) => `Settle ${counted(open, 'disagreement')}`,
    settled: (all: number) =>
      all === 0 ? 'No disagreements so far.' : `${counted(all, 'disagreement')} settled, none left.`,
    none: 'No two annotators have judged the same pair yet',
    how: 'Deal the corpus out with some overlap and merge the files that come back. Agreement will appear here.',
  },
  ja: {
    deal: '分担する',
    dealing: '作業者ごとにファイルを作ります。受け取った人は Yukari にドロップし、名前を入れて作業します。',
    dealButton: 'コーパスを配分',
    merge: '統合する',
    merging:
      '各自のバックアップを取り込みます。同じ人の新しいファイルを取り込むと、以前の判定が更新されます。',
    mergeButton: '作業者のファイルを統合',
    settle: '裁定する',
    settling: '判定が分かれたペアを1つずつ裁定します。各自の判定はそのまま残ります。',
    settleButton: (open) => `${open.toLocaleString('ja')}件の不一致を裁定`,
    settled: (all) =>
      all === 0
        ? '今のところ不一致はありません。'
        : `${all.toLocaleString('ja')}件の不一致をすべて裁定しました。`,
    none: '2人以上が判定したペアはまだありません',
    how: '一部を重複させて配分し、戻ってきたファイルを統合すると、ここに一致度が表示されます。',
  },
});

export function TeamView({ corpus }: { corpus: StoredCorpus }) {
  const t = useMessages(messages);
  const [isDealing, setDealing] = useState(false);
  const job = useCorpusJob<Team>(
    corpus.id,
    useCallback(
      (onProgress, signal) => callEngine(({ review }) => review.team(corpus.id, onProgress, signal)),
      [corpus.id],
    ),
  );
  const team = job.value;
  const open = team ? team.disagreements - team.settled : 0;
  return (
    <Column>
      <div className={styles.steps}>
        <Step title={`1. ${t.deal}`} text={t.dealing}>
          <Button onClick={() => setDealing(true)}>
            <SplitIcon />
            {t.dealButton}
          </Button>
        </Step>
        <Step title={`2. ${t.merge}`} text={t.merging}>
          <ImportButton corpusId={corpus.id}>{t.mergeButton}</ImportButton>
        </Step>
        <Step title={`3. ${t.settle}`} text={t.settling}>
          {open > 0 ? (
            <LinkButton tone="primary" to={queueAddress(corpus.id, 'disagreements')}>
              {t.settleButton(open)}
            </LinkButton>
          ) : (
            team && t.settled(team.settled)
          )}
        </Step>
      </div>
      <JobStatus job={job} />
      {team && <TeamTables team={team} />}
      {isDealing && <DealDialog corpus={corpus} onClose={() => setDealing(false)} />}
    </Column>
  );
}

function Step({ title, text, children }: { title: string; text: string; children: ReactNode }) {
  return (
    <Panel title={title}>
      <p>{text}</p>
      <div>{children}</div>
    </Panel>
  );
}

function TeamTables({ team }: { team: Team }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const nameOf = useAnnotatorName();
  return (
    <Split className={styles.tables}>
      <Card>
        {team.comparisons.size > 0 ? (
          <ExportableTable table={agreementTable(team, language, nameOf)} />
        ) : (
          <EmptyState title={t.none}>{t.how}</EmptyState>
        )}
      </Card>
      {team.workloads.length > 0 && (
        <Card>
          <ExportableTable table={workloadTable(team, language, nameOf)} />
        </Card>
      )}
    </Split>
  );
}
