import { useState, type KeyboardEvent } from 'react';
import { changeSettings } from '../../storage/corpora.ts';
import { perform } from '../editing/history.ts';
import { keyName } from '../editing/use-keys.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Field } from '../kit/fields.tsx';
import { Dialog } from '../kit/overlays.tsx';
import styles from './dialogs.module.css';
import { describe } from './judging.ts';
import type { Desk } from './use-desk.ts';

const messages = defineMessages({
  en: {
    type: 'Relation type',
    noType: 'No type',
    newType: 'A new type for this corpus',
  },
  ja: {
    type: '関係の種類',
    noType: '種類なし',
    newType: 'このコーパスに種類を追加',
  },
});

export function TypeDialog({ desk, onClose }: { desk: Desk; onClose: () => void }) {
  const t = useMessages(messages);
  const [typed, setTyped] = useState('');
  const types = desk.corpus.settings.relationTypes;
  const chosen = desk.current?.standing.judgement?.type;

  function choose(type?: string) {
    if (type !== chosen) describe(desk, { type });
    onClose();
  }
  function chooseNew(type: string) {
    if (type === '') return;
    const label = { en: 'Add a relation type', ja: '関係の種類を追加' };
    if (!types.includes(type))
      void perform(label, () =>
        changeSettings(desk.corpus.id, ({ relationTypes }) => ({ relationTypes: [...relationTypes, type] })),
      );
    choose(type);
  }
  function chooseByNumber(event: KeyboardEvent) {
    const number = Number(keyName(event.nativeEvent));
    if (number <= types.length) choose(types[number - 1]);
  }

  const option = (type: string | undefined, number: number) => (
    <button
      key={number}
      type="button"
      aria-pressed={type === chosen}
      onKeyDown={chooseByNumber}
      onClick={() => choose(type)}
    >
      {number <= 9 && <kbd aria-hidden>{number}</kbd>}
      {type ?? t.noType}
    </button>
  );
  return (
    <Dialog title={t.type} onClose={onClose}>
      {(types.length > 0 || chosen) && (
        <div className={styles.choices}>
          {types.map((type, index) => option(type, index + 1))}
          {option(undefined, 0)}
        </div>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          chooseNew(typed.trim());
        }}
      >
        <Field label={t.newType}>
          <input value={typed} onChange={({ target }) => setTyped(target.value)} />
        </Field>
      </form>
    </Dialog>
  );
}
