import { useId, useState } from 'react';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/fields.tsx';
import { Dialog } from '../kit/overlays.tsx';
import { describe } from './judging.ts';
import type { Desk } from './use-desk.ts';

const messages = defineMessages({
  en: {
    note: 'Note',
    save: 'Save',
  },
  ja: {
    note: 'メモ',
    save: '保存',
  },
});

/** However it is closed, what was typed is kept. */
export function NoteDialog({ desk, onClose }: { desk: Desk; onClose: () => void }) {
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
