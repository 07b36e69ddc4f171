import { UserPen } from 'lucide-react';
import { useId, useState, type SubmitEvent } from 'react';
import { ADJUDICATED, MODEL_LABELLED } from '../../corpus/labels.ts';
import { applyPatch, invertPatch } from '../../corpus/patch.ts';
import { renameAnnotator, saveRevisions } from '../../storage/edits.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Checkbox, Field } from '../kit/fields.tsx';
import { Dialog } from '../kit/overlays.tsx';
import { useAnnotator } from './annotator.ts';
import { whenSaved } from './drafts.ts';
import { perform } from './history.ts';

const messages = defineMessages({
  en: {
    annotator: 'Annotator',
    name: 'Your name',
    hint: 'It is recorded with each judgement, and tells your work from a colleague’s.',
    carry: (name: string) => `Also put it on the judgements made as ${name}`,
    save: 'Save',
  },
  ja: {
    annotator: '作業者',
    name: '名前',
    hint: '判定ごとに記録され、ほかの作業者の判定と区別するために使われます。',
    carry: (name) => `「${name}」として行った判定もこの名前にする`,
    save: '保存',
  },
});

/** Shows who is labelling, and lets them say otherwise. */
export function AnnotatorButton() {
  const t = useMessages(messages);
  const name = useAnnotator((annotator) => annotator.name);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        tone="quiet"
        aria-label={`${t.annotator}: ${name}`}
        title={t.annotator}
        onClick={() => setOpen(true)}
      >
        <UserPen />
        {name}
      </Button>
      {open && <AnnotatorDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function AnnotatorDialog({ onClose }: { onClose: () => void }) {
  const t = useMessages(messages);
  const form = useId();
  const earlier = useAnnotator();
  const [typed, setTyped] = useState(earlier.named ? earlier.name : '');
  const [carry, setCarry] = useState(!earlier.named);
  const name = typed.trim();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (name !== earlier.name) becomeAnnotator(name, carry);
    onClose();
  }

  const save = (
    <Button
      type="submit"
      form={form}
      tone="primary"
      disabled={['', ADJUDICATED, MODEL_LABELLED].includes(name)}
    >
      {t.save}
    </Button>
  );
  return (
    <Dialog title={t.annotator} actions={save} onClose={onClose}>
      <form id={form} onSubmit={submit}>
        <Field label={t.name} hint={t.hint}>
          <input value={typed} maxLength={40} onChange={(event) => setTyped(event.target.value)} />
        </Field>
      </form>
      <Checkbox checked={carry} onChange={setCarry}>
        {t.carry(earlier.name)}
      </Checkbox>
    </Dialog>
  );
}

function becomeAnnotator(name: string, carryJudgements: boolean): void {
  const earlier = useAnnotator.getState();
  void perform({ en: 'Change the annotator', ja: '作業者を変更' }, async () => {
    await whenSaved();
    const renamed = carryJudgements ? await renameAnnotator(earlier.name, name) : [];
    useAnnotator.setState({ name, named: true });
    return async () => {
      await whenSaved();
      await saveRevisions(
        renamed.map(({ doc, patch }) => ({
          documentId: doc.id,
          change: (row) => applyPatch(row, invertPatch(patch)),
        })),
      );
      useAnnotator.setState(earlier);
    };
  });
}
