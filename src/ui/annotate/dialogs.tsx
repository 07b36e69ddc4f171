import { useId, useState, type KeyboardEvent } from 'react';
import { changeSettings } from '../../storage/corpora.ts';
import { GuidelinesDialog } from '../editing/guidelines-dialog.tsx';
import { perform } from '../editing/history.ts';
import { SettingsDialog } from '../editing/settings-dialog.tsx';
import { keyName } from '../editing/use-keys.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/fields.tsx';
import { Dialog } from '../kit/overlays.tsx';
import styles from './dialogs.module.css';
import { EntityDialog } from './entity-dialog.tsx';
import { FindDialog } from './find-dialog.tsx';
import { describe } from './judging.ts';
import { KeysDialog } from './keys-dialog.tsx';
import type { Desk } from './use-desk.ts';

const messages = defineMessages({
  en: {
    find: 'Select characters',
    findHint: 'Enter selects the occurrence nearest to the current pair.',
    word: 'Relation word',
    wordHint: 'Or close this, and drag over the word in the text.',
    type: 'Relation type',
    noType: 'No type',
    newType: 'A new type for this corpus',
    note: 'Note',
    save: 'Save',
  },
  ja: {
    find: '文字列を選択',
    findHint: 'Enter で、現在のペアに最も近い箇所を選択します。',
    word: '関係語',
    wordHint: '本文中の語をドラッグして指定することもできます。',
    type: '関係の種類',
    noType: '種類なし',
    newType: 'このコーパスに種類を追加',
    note: 'メモ',
    save: '保存',
  },
});

export type DialogName = 'keys' | 'guidelines' | 'settings' | 'find' | 'word' | 'type' | 'note' | 'entity';

interface DialogProps {
  desk: Desk;
  onClose: () => void;
}

export function OpenDialog({ name, desk, onClose }: DialogProps & { name: DialogName }) {
  const t = useMessages(messages);
  const { corpus, doc, current, selected } = desk;
  const finding = {
    text: doc.text,
    near: Math.max(0, ...(current?.ends ?? []).map(({ end }) => end)),
    onClose,
  };
  switch (name) {
    case 'keys':
      return <KeysDialog onClose={onClose} />;
    case 'settings':
      return <SettingsDialog corpus={corpus} onClose={onClose} />;
    case 'guidelines':
      return <GuidelinesDialog corpus={corpus} onClose={onClose} />;
    case 'find':
      return <FindDialog title={t.find} hint={t.findHint} onPick={desk.select} {...finding} />;
    case 'word':
      return (
        <FindDialog
          title={t.word}
          hint={t.wordHint}
          onPick={(word) => describe(desk, { word })}
          {...finding}
        />
      );
    case 'type':
      return <TypeDialog desk={desk} onClose={onClose} />;
    case 'note':
      return <NoteDialog desk={desk} onClose={onClose} />;
    case 'entity':
      return selected && <EntityDialog desk={desk} mention={selected} onClose={onClose} />;
  }
}

function TypeDialog({ desk, onClose }: DialogProps) {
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

/** However it is closed, what was typed is kept. */
function NoteDialog({ desk, onClose }: DialogProps) {
  const t = useMessages(messages);
  const form = useId();
  const earlier = desk.current?.standing.judgement?.note ?? '';
  const [note, setNote] = useState(earlier);

  function close() {
    if (note.trim() !== earlier) describe(desk, { note: note.trim() });
    onClose();
  }

  const save = (
    <Button type="submit" form={form} tone="primary">
      {t.save}
    </Button>
  );
  return (
    <Dialog title={t.note} actions={save} onClose={close}>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          close();
        }}
      >
        <Field label={`${desk.current?.pair.first.name} – ${desk.current?.pair.second.name}`}>
          <input value={note} onChange={({ target }) => setNote(target.value)} />
        </Field>
      </form>
    </Dialog>
  );
}
