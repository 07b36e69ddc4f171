import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { DictionaryEntry } from '../../corpus/corpus.ts';
import { IREX_TYPES } from '../../corpus/entity-types.ts';
import { withEntry } from '../../corpus/occurrences.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Field, Select } from '../kit/fields.tsx';
import { Row } from '../kit/layout.tsx';
import { Name } from '../text/name.tsx';
import styles from './editing.module.css';

const messages = defineMessages({
  en: {
    dictionary: 'Dictionary',
    dictionaryHint: 'The tagger marks these names wherever they occur.',
    name: 'Name',
    type: 'Type',
    add: 'Add',
    remove: (name: string) => `Remove ${name}`,
  },
  ja: {
    dictionary: '辞書',
    dictionaryHint: 'ここに登録した語は、どこに現れても固有表現になります。',
    name: '表記',
    type: '種類',
    add: '追加',
    remove: (name) => `「${name}」を削除`,
  },
});

export function DictionaryField({
  entries,
  onChange,
}: {
  entries: DictionaryEntry[];
  onChange: (entries: DictionaryEntry[]) => void;
}) {
  const t = useMessages(messages);
  const names = useMessages(terms);
  const [name, setName] = useState('');
  const [type, setType] = useState<string>(IREX_TYPES[0]);
  const types = Object.fromEntries(IREX_TYPES.map((option) => [option, names.type(option)]));

  return (
    <fieldset className={styles.group}>
      <legend>{t.dictionary}</legend>
      <small>{t.dictionaryHint}</small>
      {entries.length > 0 && (
        <ul className={styles.entries}>
          {entries.map((entry) => (
            <li key={entry.name}>
              <Name type={entry.type}>{entry.name}</Name>
              <IconButton
                label={t.remove(entry.name)}
                onClick={() => onChange(entries.filter((other) => other !== entry))}
              >
                <X />
              </IconButton>
            </li>
          ))}
        </ul>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onChange(withEntry(entries, { name: name.trim(), type }));
          setName('');
        }}
      >
        <Row className={styles.newEntry}>
          <Field label={t.name}>
            <input lang="ja" value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
          <Select label={t.type} options={types} value={type} onChange={setType} />
          <Button type="submit" disabled={name.trim() === ''}>
            <Plus />
            {t.add}
          </Button>
        </Row>
      </form>
    </fieldset>
  );
}
