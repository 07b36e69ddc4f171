import { wordingOf } from '../../corpus/input-error.ts';
import { downloadRescue } from '../files/backup.ts';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/feedback.tsx';
import { Row } from '../kit/layout.tsx';
import { retrySaving } from './drafts.ts';
import styles from './editing.module.css';

const messages = defineMessages({
  en: {
    failed: 'Your latest edits could not be saved. They are kept for as long as this tab stays open.',
    retry: 'Try again',
    backup: 'Download a backup',
  },
  ja: {
    failed: '直近の編集を保存できませんでした。このタブを開いている間は保持されます。',
    retry: '再試行',
    backup: 'バックアップを保存',
  },
});

export function SaveFailure({ cause }: { cause: unknown }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const actions = (
    <Row>
      <Button onClick={retrySaving}>{t.retry}</Button>
      <Button onClick={() => void downloadRescue()}>{t.backup}</Button>
    </Row>
  );
  return (
    <div className={styles.failure}>
      <Notice urgent actions={actions}>
        <strong>{t.failed}</strong>
        <p>{wordingOf(cause)[language]}</p>
      </Notice>
    </div>
  );
}
