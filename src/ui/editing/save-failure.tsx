import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/feedback.tsx';
import { retrySaving } from './drafts.ts';
import styles from './editing.module.css';

const messages = defineMessages({
  en: {
    failed: 'Your latest edits could not be saved. They are kept for as long as this tab stays open.',
    retry: 'Try again',
  },
  ja: {
    failed: '直近の編集を保存できませんでした。このタブを開いている間は保持されます。',
    retry: '再試行',
  },
});

export function SaveFailure() {
  const t = useMessages(messages);
  return (
    <div className={styles.failure}>
      <Notice urgent actions={<Button onClick={retrySaving}>{t.retry}</Button>}>
        {t.failed}
      </Notice>
    </div>
  );
}
