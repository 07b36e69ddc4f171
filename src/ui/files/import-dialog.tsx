import { proxy } from 'comlink';
import { useLiveQuery } from 'dexie-react-hooks';
import { useCallback, useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { toast } from 'sonner';

import { database } from '../../storage/database.ts';
import type { Undo } from '../../storage/documents.ts';
import { recall, type Receipt } from '../../storage/importing.ts';
import type { Destination, ImportChoices } from '../../worker/importing.ts';
import { perform } from '../editing/history.ts';
import { useAction } from '../engine/use-action.ts';
import { useTask } from '../engine/use-task.ts';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Problem, Progress } from '../kit/feedback.tsx';
import { Field } from '../kit/fields.tsx';
import { Dialog } from '../kit/overlays.tsx';
import { useAnnotatorName } from '../review/annotator-name.ts';
import { callFiles } from './client.ts';
import { DestinationField } from './destination-field.tsx';
import styles from './files.module.css';
import { ImportPreview } from './import-preview.tsx';
import { ModelDialog } from './model-dialog.tsx';
import { usePersistence } from './persistence.ts';
import type { Offer } from './uploads.ts';

const messages = defineMessages({
  en: {
    title: 'Import',
    reading: 'Reading',
    storing: 'Importing',
    cancel: 'Cancel',
    all: (count: number) => `Import ${counted(count, 'document')}`,
    good: (count: number) => `Import only the ${counted(count, 'readable document')}`,
    annotator: 'Labelled by',
    annotatorHint: 'The files name no annotator. Labels under different names are kept apart.',
    imported: (added: number, merged: number) =>
      added + merged === 0
        ? 'Nothing was new: the corpus has all of this already'
        : [
            added > 0 && `Imported ${counted(added, 'document')}`,
            merged > 0 && `Added labels to ${counted(merged, 'document')}`,
          ]
            .filter(Boolean)
            .join('. '),
  },
  ja: {
    title: '取り込み',
    reading: '読み込み中',
    storing: '取り込み中',
    cancel: 'キャンセル',
    all: (count) => `${count.toLocaleString()}件の文書を取り込む`,
    good: (count) => `読めた${count.toLocaleString()}件だけを取り込む`,
    annotator: 'ラベルの作業者',
    annotatorHint: 'ファイルに作業者名がありません。名前が違うラベルは別々に保持します。',
    imported: (added, merged) =>
      added + merged === 0
        ? 'すべて取り込み済みのため、追加したものはありません'
        : [
            added > 0 && `${added.toLocaleString()}件の文書を取り込みました`,
            merged > 0 && `${merged.toLocaleString()}件の文書にラベルを追加しました`,
          ]
            .filter(Boolean)
            .join('。'),
  },
});

export function ImportDialog({ offer, onClose }: { offer: Offer; onClose: () => void }) {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const nameOf = useAnnotatorName();
  const corpora = useLiveQuery(() => database.corpora.toArray().catch(() => [])) ?? [];
  const [choices, setChoices] = useState<ImportChoices>({ types: [], units: [] });
  const [annotator, setAnnotator] = useState('');
  const [chosen, setChosen] = useState<Partial<Record<number, Destination>>>({});
  const { preview, fraction, error, pending, retry } = usePreview(offer, choices);
  const action = useAction();

  const open = corpora.find(({ id }) => id === offer.corpusId)?.id;
  if (preview?.model && preview.parcels.length === 0 && preview.problems.length === 0) {
    return <ModelDialog model={preview.model} corpora={corpora} corpusId={open} onClose={onClose} />;
  }

  const parcels = preview?.parcels ?? [];
  const destinations = parcels.map((parcel, index) => chosen[index] ?? parcel.destination);
  const count = parcels.reduce((total, { documents }) => total + documents, 0);
  const isUnsettled =
    (preview?.ambiguities.length ?? 0) > choices.units.length ||
    destinations.some((to) => String(to).trim() === '');

  const runImport = () =>
    action.start(async (signal, onProgress) => {
      const request = requestOf(offer, { ...choices, annotator: annotator.trim() || undefined });
      const receipts = await callFiles((files) => files.runImport(request, destinations, signal, onProgress));
      const total = (list: 'added' | 'merged') =>
        receipts.reduce((sum, receipt) => sum + receipt[list].length, 0);
      toast.success(t.imported(total('added'), total('merged')));
      makeUndoable(receipts);
      offer.onImported?.();
      void usePersistence.getState().request();
      onClose();
      await navigate(receipts.length === 1 ? `/corpora/${receipts[0].corpusId}` : '/corpora');
    });

  const actions = action.isRunning ? (
    <div className={styles.running}>
      <Progress label={t.storing} fraction={action.fraction} onCancel={action.cancel} />
    </div>
  ) : (
    <>
      <Button onClick={onClose}>{t.cancel}</Button>
      {parcels.length > 0 && (
        <Button
          ref={preview?.problems.length ? undefined : takeFocus}
          tone="primary"
          disabled={pending || isUnsettled}
          onClick={runImport}
        >
          {preview?.problems.length ? t.good(count) : t.all(count)}
        </Button>
      )}
    </>
  );

  return (
    <Dialog title={t.title} wide onClose={onClose} actions={actions}>
      {action.error !== undefined && <Problem error={action.error} onRetry={runImport} />}
      {error !== undefined && <Problem error={error} onRetry={retry} />}
      {!preview && pending && <Progress label={t.reading} fraction={fraction} />}
      {preview && (
        <fieldset className={styles.form} disabled={action.isRunning} aria-busy={pending}>
          <ImportPreview preview={preview} choices={choices} onChange={setChoices}>
            {parcels.map((parcel, index) => (
              <DestinationField
                key={index}
                parcel={parcel}
                isOnly={parcels.length === 1}
                corpora={corpora}
                value={destinations[index]}
                onChange={(destination) => setChosen({ ...chosen, [index]: destination })}
              />
            ))}
            {preview.namesGiven.length > 0 && (
              <Field label={t.annotator} hint={t.annotatorHint}>
                <input
                  value={annotator}
                  placeholder={preview.namesGiven.map(nameOf).join(', ')}
                  onChange={({ target }) => setAnnotator(target.value)}
                />
              </Field>
            )}
          </ImportPreview>
        </fieldset>
      )}
    </Dialog>
  );
}

const requestOf = ({ id, uploads, corpusId }: Offer, choices: ImportChoices) => ({
  id,
  uploads,
  corpusId,
  choices,
});

const takeFocus = (element: HTMLElement | null) => element?.focus();

function usePreview(offer: Offer, choices: ImportChoices) {
  const [fraction, setFraction] = useState<number>();
  const read = useCallback(
    (signal: AbortSignal) =>
      callFiles((files) =>
        files.previewImport(
          requestOf(offer, choices),
          signal,
          proxy((done: number) => setFraction(done)),
        ),
      ),
    [offer, choices],
  );
  const { value: preview, ...state } = useTask(read);
  useEffect(() => () => void callFiles((files) => files.forgetImport()).catch(() => undefined), []);
  return { preview, fraction, ...state };
}

function makeUndoable(receipts: Receipt[]): void {
  let redo: Undo | undefined;
  void perform({ en: messages.en.title, ja: messages.ja.title }, async () => {
    await redo?.();
    return async () => (redo = await recall(receipts));
  });
}
