import { create } from 'zustand';
import { database } from '../../storage/database.ts';
import { callFiles } from './client.ts';

// A file on the user's disk that Yukari rewrites as the corpora change. Only Chromium's browsers allow it.

declare global {
  interface Window {
    showSaveFilePicker?: (options: { suggestedName: string }) => Promise<FileSystemFileHandle>;
  }
  interface FileSystemFileHandle {
    queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
    requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  }
}

const KEY = 'all';

/** `paused` waits for the permission that a browser asks for again in each session. */
type Status = 'active' | 'paused' | 'failed';

export const useBackupFile = create<{ name?: string; status?: Status }>(() => ({}));

export const canKeepBackupFile = (): boolean => window.showSaveFilePicker !== undefined;

/** Finds out where the file stands, and with `write` brings it up to date. */
export async function checkBackupFile({ write }: { write: boolean }): Promise<void> {
  const handle = (await database.backupFiles.get(KEY))?.handle;
  if (!handle) return useBackupFile.setState({}, true);
  const { name } = handle;
  if ((await handle.queryPermission({ mode: 'readwrite' })) !== 'granted') {
    return useBackupFile.setState({ name, status: 'paused' }, true);
  }
  try {
    // Two tabs must not write at once.
    if (write)
      await navigator.locks.request('backup-file', () => callFiles((files) => files.backUpTo(handle)));
    useBackupFile.setState({ name, status: 'active' }, true);
  } catch {
    useBackupFile.setState({ name, status: 'failed' }, true);
  }
}

export async function chooseBackupFile(): Promise<void> {
  // The picker fails when the user closes it.
  const handle = await window.showSaveFilePicker?.({ suggestedName: 'backup.yukari' }).catch(() => undefined);
  if (!handle) return;
  await database.write(() => database.backupFiles.put({ handle }, KEY));
  await checkBackupFile({ write: true });
}

export async function resumeBackupFile(): Promise<void> {
  await (await database.backupFiles.get(KEY))?.handle.requestPermission({ mode: 'readwrite' });
  await checkBackupFile({ write: true });
}

export async function forgetBackupFile(): Promise<void> {
  await database.backupFiles.delete(KEY);
  useBackupFile.setState({}, true);
}
