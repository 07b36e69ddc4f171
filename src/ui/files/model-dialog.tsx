import { useState } from 'react';
import { toast } from 'sonner';
import type { ModelFile } from '../../formats/backup.ts';
import { setModel } from '../../storage/corpora.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import { perform } from '../editing/history.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Select } from '../kit/fields.tsx';
import { Dialog } from '../kit/overlays.tsx';

const messages = defineMessages({
  en: {
    title: 'Use a model',
    what: (name: string) =>
      `“${name}” is a detector. It will make the suggestions of one corpus, in place of the shipped one. No label changes.`,
    none: 'A model belongs to a corpus, and there is none yet. Import some documents first, then this file again.',
    corpus: 'Corpus',
    use: 'Use this model',
    used: 'The corpus now uses this model',
  },
  ja: {
    title: 'モデルを使う',
    what: (name) =>
      `「${name}」は検出モデルです。選んだコーパスの提案に、標準のモデルの代わりに使います。ラベルは変わりません。`,
    none: 'モデルはコーパスごとに設定します。先に文書を取り込んでから、もう一度このファイルを選んでください。',
    corpus: 'コーパス',
    use: 'このモデルを使う',
    used: 'コーパスのモデルを切り替えました',
  },
});

interface ModelDialogProps {
  model: ModelFile;
  corpora: StoredCorpus[];
  corpusId?: number;
  onClose: () => void;
}

export function ModelDialog({ model, corpora, corpusId, onClose }: ModelDialogProps) {
  const t = useMessages(messages);
  const [chosen, setChosen] = useState(corpusId);
  const target = chosen ?? corpora.at(-1)?.id;

  async function apply(id: number) {
    if (!(await perform({ en: messages.en.title, ja: messages.ja.title }, () => setModel(id, model)))) return;
    toast.success(t.used);
    onClose();
  }

  if (target === undefined) {
    return (
      <Dialog title={t.title} onClose={onClose}>
        <p>{t.none}</p>
      </Dialog>
    );
  }
  const action = (
    <Button tone="primary" onClick={() => void apply(target)}>
      {t.use}
    </Button>
  );
  return (
    <Dialog title={t.title} onClose={onClose} actions={action}>
      <p>{t.what(model.name)}</p>
      <Select
        label={t.corpus}
        options={Object.fromEntries(corpora.map(({ id, name }) => [String(id), name]))}
        value={String(target)}
        onChange={(id) => setChosen(Number(id))}
      />
    </Dialog>
  );
}
