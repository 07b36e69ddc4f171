import { useLiveQuery } from 'dexie-react-hooks';
import { useMatch, useNavigate } from 'react-router';
import { database } from '../../storage/database.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { CORPUS_SCREENS } from './screens.ts';

const messages = defineMessages({ en: { corpus: 'Corpus' }, ja: { corpus: 'コーパス' } });

/** Names the corpus of the screen, and opens another on the same screen. */
export function CorpusSwitcher() {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const { screen, corpusId } = useMatch('/:screen/:corpusId/*')?.params ?? {};
  // Where storage fails, the screen itself says so.
  const corpora = useLiveQuery(() => database.corpora.toArray().catch(() => []), [], []);
  if (!CORPUS_SCREENS.some((name) => name === screen) || !corpora.some(({ id }) => String(id) === corpusId))
    return null;
  return (
    <select
      aria-label={t.corpus}
      value={corpusId}
      onChange={({ target }) => void navigate(`/${screen}/${target.value}`)}
    >
      {corpora.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
