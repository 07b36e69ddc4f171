import { useState } from 'react';
import type { StoredCorpus } from '../../storage/database.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Scroller } from '../kit/layout.tsx';
import { Dialog } from '../kit/overlays.tsx';
import styles from './editing.module.css';
import { SettingsDialog } from './settings-dialog.tsx';
import { keyName } from './use-keys.ts';

const messages = defineMessages({
  en: {
    title: 'Guidelines',
    none: 'This corpus has no guidelines yet. Write down what counts as a relation, so that everyone judges alike.',
    edit: 'Edit',
  },
  ja: {
    title: 'ガイドライン',
    none: 'このコーパスにはまだガイドラインがありません。何を関係とみなすかを書いておくと、判定がそろいます。',
    edit: '編集',
  },
});

/** G, which opens it, closes it too. */
export function GuidelinesDialog({ corpus, onClose }: { corpus: StoredCorpus; onClose: () => void }) {
  const t = useMessages(messages);
  const [editing, setEditing] = useState(false);
  if (editing) return <SettingsDialog corpus={corpus} onClose={onClose} />;
  return (
    <Dialog
      wide
      title={t.title}
      actions={<Button onClick={() => setEditing(true)}>{t.edit}</Button>}
      onClose={onClose}
    >
      <Scroller
        label={t.title}
        className={styles.guidelines}
        onKeyDown={({ nativeEvent }) => keyName(nativeEvent) === 'g' && onClose()}
      >
        {corpus.settings.guidelines || t.none}
      </Scroller>
    </Dialog>
  );
}
