import { useLiveQuery } from 'dexie-react-hooks';
import { HardDrive, TriangleAlert } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { toast } from 'sonner';
import { backlog } from '../../storage/activity.ts';

import { defineMessages, useMessages } from '../i18n/messages.ts';
import { IconButton } from '../kit/button.tsx';
import { checkBackupFile, useBackupFile } from './backup-file.ts';
import styles from './files.module.css';
import { usePersistence } from './persistence.ts';
import { useOffer } from './uploads.ts';
import { useStorageFailure } from './use-storage-failure.ts';

const StorageDialog = lazy(async () => ({ default: (await import('./storage-dialog.tsx')).StorageDialog }));

const messages = defineMessages({
  en: {
    fine: 'Storage and backup',
    due: 'Storage and backup: a backup is due',
    broken: 'Storage and backup: storage cannot be used',
    reminder: 'Much of your work is only in this browser. Back it up.',
    open: 'Back up…',
  },
  ja: {
    fine: '保存とバックアップ',
    due: '保存とバックアップ（バックアップが必要です）',
    broken: '保存とバックアップ（保存領域を使用できません）',
    reminder: 'このブラウザにしかない作業がたまっています。バックアップしてください。',
    open: 'バックアップ…',
  },
});

/** The user is reminded at each multiple of this many changes without a backup. */
const REMIND_EVERY = 100;
/** From this many, the data is worth a request for persistence, which Firefox puts to the user. */
const PERSIST_FROM = 10;
const BACKUP_FILE_INTERVAL_MS = 10_000;

/** Mounted once: the way to backups and the trash, the reminder, and the upkeep of the backup file. */
export function StorageStatus() {
  const t = useMessages(messages);
  const [isOpen, setOpen] = useState(false);
  const failure = useStorageFailure();
  const { changes = 0, backedUpAt } = useLiveQuery(() => backlog().catch(() => undefined)) ?? {};
  const fileStatus = useBackupFile(({ status }) => status);
  const reminders = fileStatus === 'active' ? 0 : Math.floor(changes / REMIND_EVERY);
  const isWorthKeeping = changes >= PERSIST_FROM;
  useBackupFileUpkeep(changes > 0);
  // The preview of a backup to restore takes the dialog's place.
  useEffect(() => useOffer.subscribe(() => setOpen(false)), []);

  useEffect(() => {
    if (isWorthKeeping) void usePersistence.getState().request();
  }, [isWorthKeeping]);

  useEffect(() => {
    if (reminders === 0) return;
    toast(t.reminder, {
      id: 'backup',
      duration: 15_000,
      action: { label: t.open, onClick: () => setOpen(true) },
    });
  }, [reminders, t]);

  const isStalled = fileStatus === 'failed' || (fileStatus === 'paused' && changes > 0);
  const state = failure ? 'broken' : reminders > 0 || isStalled ? 'due' : 'fine';
  return (
    <>
      <IconButton label={t[state]} className={styles.status} data-state={state} onClick={() => setOpen(true)}>
        {state === 'broken' ? <TriangleAlert /> : <HardDrive />}
      </IconButton>
      <Suspense>
        {isOpen && (
          <StorageDialog
            changes={changes}
            backedUpAt={backedUpAt}
            failure={failure}
            onClose={() => setOpen(false)}
          />
        )}
      </Suspense>
    </>
  );
}

function useBackupFileUpkeep(isBehind: boolean): void {
  useEffect(() => {
    let isBusy = false;
    async function check(write: boolean) {
      if (isBusy) return;
      isBusy = true;
      // A database that cannot be read is shown by the button itself.
      await checkBackupFile({ write }).catch(() => undefined);
      isBusy = false;
    }
    void check(false);
    if (!isBehind) return undefined;
    const timer = setInterval(() => void check(true), BACKUP_FILE_INTERVAL_MS);
    const onHide = () => document.hidden && void check(true);
    document.addEventListener('visibilitychange', onHide);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', onHide);
    };
  }, [isBehind]);
}
