import { useId, useState, type SubmitEvent } from 'react';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Problem } from '../kit/feedback.tsx';
import { Field } from '../kit/fields.tsx';
import { Dialog } from '../kit/overlays.tsx';

const messages = defineMessages({ en: { name: 'Name', save: 'Save' }, ja: { name: '名前', save: '保存' } });

interface NameDialogProps {
  title: string;
  initial?: string;
  confirm?: string;
  /** If it fails, the dialog stays open and says why. */
  onName: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, initial = '', confirm, onName, onClose }: NameDialogProps) {
  const t = useMessages(messages);
  const form = useId();
  const [typed, setTyped] = useState(initial);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const name = typed.trim();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (name === initial) return onClose();
    setBusy(true);
    onName(name)
      .then(onClose, setError)
      .finally(() => setBusy(false));
  }

  const save = (
    <Button type="submit" form={form} tone="primary" disabled={busy || name === ''}>
      {confirm ?? t.save}
    </Button>
  );
  return (
    <Dialog title={title} actions={save} onClose={onClose}>
      <form id={form} onSubmit={submit}>
        <Field label={t.name}>
          <input value={typed} maxLength={200} onChange={({ target }) => setTyped(target.value)} />
        </Field>
      </form>
      {error !== undefined && <Problem error={error} />}
    </Dialog>
  );
}
