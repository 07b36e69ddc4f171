import { useLiveQuery } from 'dexie-react-hooks';
import { NavLink } from 'react-router';
import type { StoredCorpus } from '../../storage/database.ts';
import { countProgress } from '../../storage/summaries.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import styles from './corpora.module.css';

const messages = defineMessages({
  en: {
    corpora: 'Your corpora',
    empty: 'No documents',
    progress: (done: string, total: string) => `${done} of ${total} done`,
  },
  ja: {
    corpora: 'コーパスの一覧',
    empty: '文書なし',
    progress: (done, total) => `${total}件中${done}件が完了`,
  },
});

export function CorpusList({ corpora }: { corpora: StoredCorpus[] }) {
  const t = useMessages(messages);
  return (
    <nav aria-label={t.corpora} className={styles.corpora}>
      {corpora.map((corpus) => (
        <CorpusLink key={corpus.id} corpus={corpus} />
      ))}
    </nav>
  );
}

function CorpusLink({ corpus: { id, name } }: { corpus: StoredCorpus }) {
  const t = useMessages(messages);
  const progress = useLiveQuery(() => countProgress(id), [id]);
  const { done = 0, total = 0 } = progress ?? {};
  const wording = total > 0 ? t.progress(done.toLocaleString('en'), total.toLocaleString('en')) : t.empty;
  return (
    <NavLink to={`/corpora/${id}`}>
      <strong title={name}>{name}</strong>
      <small>{progress && wording}</small>
      <progress aria-hidden value={done} max={total || 1} />
    </NavLink>
  );
}
