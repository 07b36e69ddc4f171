import { Upload } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { useParams } from 'react-router';
import { toast } from 'sonner';
import { wordingOf } from '../../corpus/input-error.ts';
import { currentLanguage, defineMessages, useMessages } from '../i18n/messages.ts';
import styles from './files.module.css';
import { droppedUploads, offerUploads, useOffer } from './uploads.ts';

const ImportDialog = lazy(async () => ({ default: (await import('./import-dialog.tsx')).ImportDialog }));

const messages = defineMessages({
  en: { drop: 'Drop to import', what: 'Texts, tables, annotations, a folder, a zip, a backup or a model' },
  ja: {
    drop: 'ドロップして取り込む',
    what: 'テキスト、表、注釈データ、フォルダー、zip、バックアップ、モデル',
  },
});

/** Mounted once: takes files dropped anywhere in the window, and shows the preview of every import. */
export function DropZone() {
  const t = useMessages(messages);
  const corpusId = Number(useParams().corpusId) || undefined;
  const offer = useOffer((state) => state.offer);
  const [depth, setDepth] = useState(0);

  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (
      type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
      act?: (data: DataTransfer) => void,
    ) =>
      addEventListener(
        type,
        (event: DragEvent) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          act?.(event.dataTransfer);
        },
        { signal: listening.signal },
      );
    // Entering a child comes before leaving its parent, so the count is zero only outside the window.
    onFiles('dragenter', () => setDepth((count) => count + 1));
    onFiles('dragleave', () => setDepth((count) => Math.max(0, count - 1)));
    onFiles('dragover');
    onFiles('drop', (data) => {
      setDepth(0);
      droppedUploads(data).then(
        (uploads) => offerUploads(uploads, corpusId),
        (error: unknown) => toast.error(wordingOf(error)[currentLanguage()]),
      );
    });
    return () => listening.abort();
  }, [corpusId]);

  return (
    <>
      {depth > 0 && (
        <div className={styles.drop}>
          <Upload />
          <strong>{t.drop}</strong>
          {t.what}
        </div>
      )}
      <Suspense>
        {offer && (
          <ImportDialog
            key={offer.id}
            offer={offer}
            onClose={() => useOffer.setState({ offer: undefined })}
          />
        )}
      </Suspense>
    </>
  );
}
