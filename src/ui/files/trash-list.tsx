import { useLiveQuery } from 'dexie-react-hooks';
import { useState } from 'react';
import { database, type Discarded } from '../../storage/database.ts';
import { purge, restore } from '../../storage/trash.ts';
import { useAction } from '../engine/use-action.ts';
import { counted, defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Problem } from '../kit/feedback.tsx';
import styles from './files.module.css';

const messages = defineMessages({
  en: {
    trash: 'Trash',
    empty: 'Deleted corpora and documents stay here until you remove them for good.',
    size: ({ corpus, documents }: Discarded) =>
      `${corpus ? 'Corpus of ' : ''}${counted(documents, 'document')}`,
    restore: 'Put back',
    purge: 'Remove',
    confirm: 'Remove for good',
  },
  ja: {
    trash: 'ごみ箱',
    empty: '削除したコーパスや文書は、完全に削除するまでここに残ります。',
    size: ({ corpus, documents }) => `${corpus ? 'コーパス・' : ''}文書${documents.toLocaleString()}件`,
    restore: '元に戻す',
    purge: '削除',
    confirm: '完全に削除する',
  },
});

export function TrashList() {
  const t = useMessages(messages);
  const language = useLanguage();
  const items = useLiveQuery(() => database.trash.reverse().toArray(), [], []);
  const [doomed, setDoomed] = useState<number>();
  const action = useAction();
  return (
    <section>
      <h3>{t.trash}</h3>
      {action.error !== undefined && <Problem error={action.error} />}
      {items.length === 0 && <p>{t.empty}</p>}
      <ul aria-label={t.trash} aria-busy={action.isRunning} className={styles.trash}>
        {items.map((item) => (
          <li key={item.id}>
            <span>
              {item.name}
              <small>
                {t.size(item)} ·{' '}
                {new Date(item.deletedAt).toLocaleDateString(language, { dateStyle: 'medium' })}
              </small>
            </span>
            <Button onClick={() => action.start(() => restore(item.id))}>{t.restore}</Button>
            <Button
              tone={doomed === item.id ? 'danger' : 'quiet'}
              onBlur={() => setDoomed(undefined)}
              // The second click of a double click confirms nothing.
              onClick={({ detail }) =>
                doomed === item.id && detail < 2 ? action.start(() => purge(item.id)) : setDoomed(item.id)
              }
            >
              {doomed === item.id ? t.confirm : t.purge}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
