import { safeFileName } from '../../formats/paths.ts';
import { markBackedUp } from '../../storage/activity.ts';
import { backUpFromMemory, makeBackup } from '../../storage/backups.ts';
import type { StoredCorpus, StoredDocument } from '../../storage/database.ts';
import { useAnnotator } from '../editing/annotator.ts';
import { useDrafts, withUnsaved } from '../editing/drafts.ts';
import type { OnProgress } from '../engine/use-action.ts';
import { saveFile } from '../export/save-file.ts';
import { callFiles } from './client.ts';

/** With the annotator's name in it, colleagues' files of one corpus can lie in one folder. */
function backupName(subject: string): string {
  const { name, named } = useAnnotator.getState();
  const today = new Date().toLocaleDateString('sv');
  return `${[subject, ...(named ? [name] : []), today].map(safeFileName).join('-')}.yukari`;
}

/** Downloads a backup of one corpus, or without one of all. */
export async function downloadBackup(
  corpus: StoredCorpus | undefined,
  signal: AbortSignal,
  onProgress: OnProgress,
) {
  const { blob, covers } = await callFiles((files) =>
    files.backUp(corpus && [corpus.id], signal, onProgress),
  );
  saveFile(backupName(corpus?.name ?? 'yukari'), blob);
  // Full storage cannot record this, and the backup is good all the same.
  await markBackedUp(covers).catch(() => undefined);
}

/**
 * Downloads a backup that includes the edits that could not be saved. If the database cannot even be
 * read, it has the documents that this tab holds in memory.
 */
export async function downloadRescue(): Promise<void> {
  const blob = await makeBackup({ overlay: (row) => withUnsaved(row) }).then(
    (backup) => backup.blob,
    () => backUpFromMemory('rescued', documentsInMemory()),
  );
  saveFile(backupName('yukari-rescued'), blob);
}

function documentsInMemory(): StoredDocument[] {
  return [...useDrafts.getState().drafts.values()].flatMap(({ shown }) => shown ?? []);
}
