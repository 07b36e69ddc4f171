import { useLiveQuery } from 'dexie-react-hooks';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useLocation, useNavigate } from 'react-router';
import { database } from '../../storage/database.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { IconButton } from '../kit/button.tsx';
import { Row } from '../kit/layout.tsx';
import { useCorpus } from '../shell/use-corpus.ts';
import styles from './centering.module.css';

const messages = defineMessages({
  en: { document: 'Document', previous: 'Previous document', next: 'Next document' },
  ja: { document: '文書', previous: '前の文書', next: '次の文書' },
});

/** The list offers this many documents on each side of the open one. */
const REACH = 500;

/** The address of a walk, which keeps the rule variant of the present one. */
export function useWalkAddress(): (documentId: number, phrase?: number) => string {
  const corpus = useCorpus();
  const rules = new URLSearchParams(useLocation().search).get('rules');
  return (documentId, phrase) => {
    const query = new URLSearchParams({ ...(rules && { rules }), ...(phrase && { phrase: String(phrase) }) });
    return `/centering/${corpus.id}/${documentId}?${query.toString()}`;
  };
}

export function DocumentPicker({ ids, id }: { ids: number[]; id: number }) {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const addressOf = useWalkAddress();
  const index = ids.indexOf(id);
  const first = Math.max(0, index - REACH);
  const nearby = useLiveQuery(
    () => database.summaries.bulkGet(ids.slice(first, first + 2 * REACH)),
    [ids, first],
  );
  const open = (next: number) => void navigate(addressOf(next));

  return (
    <Row className={styles.picker}>
      <select
        lang="ja"
        aria-label={t.document}
        value={id}
        onChange={({ target }) => open(Number(target.value))}
      >
        {nearby?.map(
          (summary) =>
            summary && (
              <option key={summary.id} value={summary.id}>
                {summary.title}
              </option>
            ),
        )}
      </select>
      <IconButton label={t.previous} disabled={index === 0} onClick={() => open(ids[index - 1])}>
        <ChevronLeft />
      </IconButton>
      <small>{`${index + 1} / ${ids.length}`}</small>
      <IconButton label={t.next} disabled={index === ids.length - 1} onClick={() => open(ids[index + 1])}>
        <ChevronRight />
      </IconButton>
    </Row>
  );
}
