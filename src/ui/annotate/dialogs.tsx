import { GuidelinesDialog } from '../editing/guidelines-dialog.tsx';
import { SettingsDialog } from '../editing/settings-dialog.tsx';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { EntityDialog } from './entity-dialog.tsx';
import { FindDialog } from './find-dialog.tsx';
import { describe } from './judging.ts';
import { KeysDialog } from './keys-dialog.tsx';
import { NoteDialog } from './note-dialog.tsx';
import { TypeDialog } from './type-dialog.tsx';
import type { Desk } from './use-desk.ts';

const messages = defineMessages({
  en: {
    find: 'Select characters',
    findHint: 'Enter selects the occurrence nearest to the current pair.',
    word: 'Relation word',
    wordHint: 'Or close this, and drag over the word in the text.',
  },
  ja: {
    find: '文字列を選択',
    findHint: 'Enter で、現在のペアに最も近い箇所を選択します。',
    word: '関係語',
    wordHint: '本文中の語をドラッグして指定することもできます。',
  },
});

export type DialogName = 'keys' | 'guidelines' | 'settings' | 'find' | 'word' | 'type' | 'note' | 'entity';

export function OpenDialog({ name, desk, onClose }: { name: DialogName; desk: Desk; onClose: () => void }) {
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
