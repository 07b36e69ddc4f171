import type { QueueName } from '../../corpus/queue.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import { useKeys } from '../editing/use-keys.ts';
import { useReleasedFocus } from '../editing/use-released-focus.ts';
import { JobProgressBar } from '../engine/job-status.tsx';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button, LinkButton } from '../kit/button.tsx';
import { EmptyState, Problem } from '../kit/feedback.tsx';
import { Card } from '../kit/layout.tsx';
import { queueWordings } from './messages.ts';
import { PairCard } from './pair-card.tsx';
import { QueueList } from './queue-list.tsx';
import styles from './review.module.css';
import { useQueue, type QueueState } from './use-queue.ts';

const messages = defineMessages({
  en: {
    pair: 'Current pair',
    end: 'You have reached the end of this queue',
    kept: 'Your answers are kept. Any pairs that you skipped will come round if you start again.',
    back: 'Back to the last pair',
    again: 'Start again',
    stopped: 'The search was stopped',
    annotate: 'Annotate documents',
    add: 'Add documents',
    merge: 'Merge a colleague’s work',
  },
  ja: {
    pair: '現在のペア',
    end: 'このキューの最後まで進みました',
    kept: '判定は記録されています。飛ばしたペアは、最初からやり直すともう一度表示されます。',
    back: '最後のペアに戻る',
    again: '最初から',
    stopped: '検索を中止しました',
    annotate: '文書にラベルを付ける',
    add: '文書を追加する',
    merge: 'ほかの作業者の判定を統合する',
  },
});

interface QueueViewProps {
  corpus: StoredCorpus;
  name: QueueName;
}

export function QueueView({ corpus, name }: QueueViewProps) {
  const t = useMessages(messages);
  const queue = useQueue(corpus.id, name);
  const { job, place, items } = queue;
  useReleasedFocus();
  useKeys({ j: queue.forward, k: queue.back });
  return (
    <>
      <Card aria-label={t.pair} className={styles.card} data-wide={items.length === 0 || undefined}>
        <h2 className={styles.unseen}>{t.pair}</h2>
        {job.error !== undefined && <Problem error={job.error} onRetry={job.restart} />}
        {place ? (
          <PairCard corpus={corpus} name={name} queue={queue} place={place} />
        ) : (
          !job.progress && <NoPair corpus={corpus} name={name} queue={queue} />
        )}
        {job.progress && items.length === 0 && (
          <JobProgressBar progress={job.progress} onCancel={job.cancel} />
        )}
      </Card>
      {items.length > 0 && <QueueList queue={queue} />}
    </>
  );
}

function NoPair({ corpus: { id }, name, queue }: QueueViewProps & { queue: QueueState }) {
  const t = useMessages(messages);
  const { empty } = useMessages(queueWordings)[name];
  const again = <Button onClick={queue.startOver}>{t.again}</Button>;
  if (queue.job.isCancelled) return <EmptyState title={t.stopped} actions={again} />;
  if (queue.back) {
    const actions = (
      <>
        <Button onClick={queue.back}>{t.back}</Button>
        {again}
      </>
    );
    return (
      <EmptyState title={t.end} actions={actions}>
        {t.kept}
      </EmptyState>
    );
  }
  const add = <LinkButton to={`/corpora/${id}`}>{t.add}</LinkButton>;
  const annotate = <LinkButton to={`/annotate/${id}`}>{t.annotate}</LinkButton>;
  const merge = <LinkButton to="?view=team">{t.merge}</LinkButton>;
  const next = { uncertain: add, likely: add, unsure: annotate, disputed: annotate, disagreements: merge }[
    name
  ];
  return queue.job.error === undefined && <EmptyState title={empty} actions={next} />;
}
