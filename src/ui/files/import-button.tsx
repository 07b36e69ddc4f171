import { ClipboardPaste, FolderOpen, Upload } from 'lucide-react';
import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/fields.tsx';
import { Dialog } from '../kit/overlays.tsx';
import { offerUploads, uploadOfText, uploadsOf } from './uploads.ts';

const messages = defineMessages({
  en: {
    files: 'Import files',
    folder: 'Import a folder',
    paste: 'Paste text',
    text: 'Text',
    title: 'Title',
    titleHint: 'The first words of the text, if you leave it empty.',
    next: 'Continue',
  },
  ja: {
    files: 'ファイルを取り込む',
    folder: 'フォルダーを取り込む',
    paste: 'テキストを貼り付ける',
    text: '本文',
    title: 'タイトル',
    titleHint: '空欄のときは本文の書き出しを使います。',
    next: '次へ',
  },
});

interface ImportProps {
  /** The corpus to propose. Without one, the files make a new corpus. */
  corpusId?: number;
  tone?: ComponentProps<typeof Button>['tone'];
}

/** Picks files, or a folder, of any format: documents, a backup or a model. `children` replaces its wording. */
export function ImportButton({
  corpusId,
  tone,
  folder,
  children,
}: ImportProps & { folder?: boolean; children?: ReactNode }) {
  const t = useMessages(messages);
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button tone={tone} onClick={() => input.current?.click()}>
        {folder ? <FolderOpen /> : <Upload />}
        {children ?? (folder ? t.folder : t.files)}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          offerUploads(uploadsOf(target.files), corpusId);
          target.value = '';
        }}
      />
    </>
  );
}

/** What was typed stays until it is imported, so that a refused text can be mended. */
export function PasteButton({ corpusId, tone }: ImportProps) {
  const t = useMessages(messages);
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState('');
  const [title, setTitle] = useState('');

  function submit() {
    setOpen(false);
    offerUploads([uploadOfText(text, title)], corpusId, () => {
      setText('');
      setTitle('');
    });
  }

  return (
    <>
      <Button tone={tone} onClick={() => setOpen(true)}>
        <ClipboardPaste />
        {t.paste}
      </Button>
      {isOpen && (
        <Dialog
          title={t.paste}
          wide
          onClose={() => setOpen(false)}
          actions={
            <Button tone="primary" disabled={text.trim() === ''} onClick={submit}>
              {t.next}
            </Button>
          }
        >
          <Field label={t.text}>
            <textarea lang="ja" rows={12} value={text} onChange={({ target }) => setText(target.value)} />
          </Field>
          <Field label={t.title} hint={t.titleHint}>
            <input value={title} onChange={({ target }) => setTitle(target.value)} />
          </Field>
        </Dialog>
      )}
    </>
  );
}
