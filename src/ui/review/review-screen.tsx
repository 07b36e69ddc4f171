import { BookOpen } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { QUEUES, type QueueName } from '../../corpus/queue.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import { AnnotatorButton } from '../editing/annotator-button.tsx';
import { GuidelinesDialog } from '../editing/guidelines-dialog.tsx';
import { useKeys } from '../editing/use-keys.ts';
import { LearningCurve } from '../experiments/learning-curve.tsx';
import { LiveCurve } from '../experiments/live-curve.tsx';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { IconButton } from '../kit/button.tsx';
import { Notice } from '../kit/feedback.tsx';
import { Segmented, Tabs } from '../kit/fields.tsx';
import { Card, Column, Page, Row } from '../kit/layout.tsx';
import { oneOf } from '../kit/use-address.ts';
import { screenNames } from '../shell/screens.ts';
import { useCorpus } from '../shell/use-corpus.ts';
import { queueWordings } from './messages.ts';
import { QueueView } from './queue-view.tsx';
import styles from './review.module.css';
import { TeamView } from './team-view.tsx';

const messages = defineMessages({
  en: {
    views: { queue: 'Queue', team: 'Team' },
    guidelines: 'Guidelines',
    model: 'How the model is learning',
    blind: 'This corpus is blind, so the queues that the model ranks are hidden.',
  },
  ja: {
    views: { queue: 'キュー', team: 'チーム' },
    guidelines: 'ガイドライン',
    model: 'モデルの学習状況',
    blind: 'このコーパスはブラインドのため、モデルが順位を付けるキューは表示しません。',
  },
});

const WITHOUT_MODEL: readonly QueueName[] = ['unsure', 'disagreements'];

export function ReviewScreen() {
  const t = useMessages(messages);
  const title = useMessages(screenNames).review;
  const corpus = useCorpus();
  const [address, setAddress] = useSearchParams();
  const view = address.get('view') === 'team' ? 'team' : 'queue';
  const actions = (
    <>
      <GuidelinesButton corpus={corpus} />
      <AnnotatorButton />
    </>
  );
  return (
    <Page title={title} actions={actions} className={styles.page}>
      <Tabs label={title} options={t.views} value={view} onChange={(to) => setAddress({ view: to })}>
        {view === 'team' ? <TeamView corpus={corpus} /> : <Queues corpus={corpus} />}
      </Tabs>
    </Page>
  );
}

function GuidelinesButton({ corpus }: { corpus: StoredCorpus }) {
  const t = useMessages(messages);
  const [isOpen, setOpen] = useState(false);
  useKeys({ g: () => setOpen(true) });
  return (
    <>
      <IconButton label={t.guidelines} aria-keyshortcuts="G" onClick={() => setOpen(true)}>
        <BookOpen />
      </IconButton>
      {isOpen && <GuidelinesDialog corpus={corpus} onClose={() => setOpen(false)} />}
    </>
  );
}

function Queues({ corpus }: { corpus: StoredCorpus }) {
  const t = useMessages(messages);
  const wordings = useMessages(queueWordings);
  const [address, setAddress] = useSearchParams();
  const { blind } = corpus.settings;
  const offered = blind ? WITHOUT_MODEL : QUEUES;
  const name = oneOf(offered, address.get('queue'));
  const options = Object.fromEntries(offered.map((queue) => [queue, wordings[queue].name]));
  return (
    <Column>
      <Row className={styles.choice}>
        <Segmented
          label={t.views.queue}
          options={options}
          value={name}
          onChange={(queue) => setAddress({ queue })}
        />
        <small>{wordings[name].holds}</small>
      </Row>
      {blind && <Notice>{t.blind}</Notice>}
      <div className={styles.layout}>
        <QueueView key={`${name} ${blind}`} corpus={corpus} name={name} />
        <Card aria-label={t.model} className={styles.curves}>
          <LiveCurve corpusId={corpus.id} />
          <LearningCurve corpusId={corpus.id} />
        </Card>
      </div>
    </Column>
  );
}
