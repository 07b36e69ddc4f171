import { useLiveQuery } from 'dexie-react-hooks';
import { useRef } from 'react';
import type { Query } from '../../storage/search.ts';
import { database } from '../../storage/database.ts';
import { doneKey } from '../../storage/summaries.ts';
import { useKeys } from '../editing/use-keys.ts';
import { useMessages } from '../i18n/messages.ts';
import { Segmented } from '../kit/fields.tsx';
import { Row } from '../kit/layout.tsx';
import { useDraft } from '../kit/use-draft.ts';
import { useAnnotatorName } from '../review/annotator-name.ts';
import styles from './corpora.module.css';
import { messages } from './messages.ts';
import { STATES } from './use-search.ts';

interface SearchBarProps {
  corpusId: number;
  query: Query;
  onChange: (changes: Partial<Record<keyof Query, string>>) => void;
}

export function SearchBar({ corpusId, query, onChange }: SearchBarProps) {
  const t = useMessages(messages);
  const nameOf = useAnnotatorName();
  const annotators = useLiveQuery(() => annotatorsDoneIn(corpusId), [corpusId], []);
  const { words = '', scope = 'text', state = '', annotator = '' } = query;
  const input = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => input.current?.focus() });
  const [typed, setTyped] = useDraft(words, (draft) => onChange({ words: draft || undefined }));

  return (
    <Row role="search" className={styles.search}>
      <input
        ref={input}
        type="search"
        aria-label={t.search}
        placeholder={t.search}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Segmented
        label={t.scope}
        options={t.scopes}
        value={scope}
        onChange={(to) => onChange({ scope: to })}
      />
      <select
        aria-label={t.state}
        value={state}
        onChange={({ target }) => onChange({ state: target.value || undefined })}
      >
        <option value="">{t.anyState}</option>
        {STATES.map((option) => (
          <option key={option} value={option}>
            {t.states[option]}
          </option>
        ))}
      </select>
      {(annotators.length > 1 || annotator) && (
        <select
          aria-label={t.annotator}
          value={annotator}
          onChange={({ target }) => onChange({ annotator: target.value || undefined })}
        >
          <option value="">{t.anyone}</option>
          {annotators.map((name) => (
            <option key={name} value={name}>
              {nameOf(name)}
            </option>
          ))}
        </select>
      )}
    </Row>
  );
}

async function annotatorsDoneIn(corpusId: number): Promise<string[]> {
  const prefix = doneKey(corpusId, '');
  const keys = await database.summaries.where('doneBy').startsWith(prefix).uniqueKeys();
  return keys.flatMap((key) => (typeof key === 'string' ? [key.slice(prefix.length)] : []));
}
