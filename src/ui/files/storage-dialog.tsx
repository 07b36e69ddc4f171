import { Download } from 'lucide-react';
import { useEffect } from 'react';
import { useAction } from '../engine/use-action.ts';
import { counted, defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Problem, Progress } from '../kit/feedback.tsx';
import { Row } from '../kit/layout.tsx';
import { Dialog } from '../kit/overlays.tsx';
import {
  canKeepBackupFile,
  chooseBackupFile,
  forgetBackupFile,
  resumeBackupFile,
  useBackupFile,
} from './backup-file.ts';
import { downloadBackup } from './backup.ts';
import styles from './files.module.css';
import { ImportButton } from './import-button.tsx';
import { usePersistence } from './persistence.ts';
import { TrashList } from './trash-list.tsx';

const messages = defineMessages({
  en: {
    title: 'Storage and backup',
    browser: 'In this browser',
    persistent: 'The browser has agreed to keep your corpora until you clear its data.',
    evictable:
      'The browser may clear your corpora when the disk fills up, or after a long time without a visit.',
    refused: 'It has declined to keep them for good. Installing or bookmarking Yukari can change its mind.',
    ask: 'Ask it to keep them',
    used: (megabytes: string) => `${megabytes} MB in use, with the dictionary.`,
    backup: 'Backup',
    behind: (count: number) => `${counted(count, 'change')} not in any backup.`,
    current: 'There is nothing new to back up.',
    last: (time: string) => `Last backup: ${time}.`,
    download: 'Back up everything',
    writing: 'Writing the backup',
    restore: 'Restore',
    file: 'Automatic backup',
    offer: 'Yukari can keep a backup file up to date as you work, in a place that you pick.',
    unsupported: 'This browser cannot keep a file up to date. Chrome and Edge can.',
    active: (name: string) => `${name} is kept up to date as you work.`,
    paused: (name: string) => `The browser needs your permission to go on writing ${name}.`,
    failed: (name: string) => `${name} could not be written. Try again, or choose another file.`,
    choose: 'Choose a file',
    resume: 'Resume',
    stop: 'Stop',
  },
  ja: {
    title: '保存とバックアップ',
    browser: 'このブラウザ',
    persistent: 'ブラウザのデータを消去しない限り、コーパスは保持されます。',
    evictable:
      'ディスクの空きが減ったときや長く使わなかったときに、ブラウザがコーパスを消去することがあります。',
    refused:
      '永続的な保存は許可されませんでした。Yukari をインストールするかブックマークすると、許可されることがあります。',
    ask: '永続的な保存を求める',
    used: (megabytes) => `使用量は辞書を含めて${megabytes} MBです。`,
    backup: 'バックアップ',
    behind: (count) => `バックアップしていない変更が${count.toLocaleString()}件あります。`,
    current: 'バックアップしていない変更はありません。',
    last: (time) => `前回のバックアップは${time}です。`,
    download: 'すべてバックアップ',
    writing: 'バックアップを作成中',
    restore: '復元',
    file: '自動バックアップ',
    offer: '保存先を選ぶと、作業に合わせてバックアップファイルを自動で更新します。',
    unsupported: 'このブラウザでは自動バックアップを利用できません。Chrome と Edge で利用できます。',
    active: (name) => `作業に合わせて ${name} を更新しています。`,
    paused: (name) => `${name} の更新を続けるには、ブラウザでの許可が必要です。`,
    failed: (name) => `${name} に書き込めませんでした。再開するか、別のファイルを選んでください。`,
    choose: '保存先を選ぶ',
    resume: '再開',
    stop: '停止',
  },
});

interface StorageDialogProps {
  changes: number;
  backedUpAt?: number;
  failure?: unknown;
  onClose: () => void;
}

export function StorageDialog({ failure, onClose, ...backlog }: StorageDialogProps) {
  const t = useMessages(messages);
  return (
    <Dialog title={t.title} onClose={onClose}>
      {failure ? (
        <Problem error={failure} onRetry={() => location.reload()} />
      ) : (
        <div className={styles.sections}>
          <BackupSection {...backlog} />
          <BackupFileSection />
          <PersistenceSection />
          <TrashList />
        </div>
      )}
    </Dialog>
  );
}

function BackupSection({ changes, backedUpAt }: Pick<StorageDialogProps, 'changes' | 'backedUpAt'>) {
  const t = useMessages(messages);
  const language = useLanguage();
  const action = useAction();
  const backUp = () => action.start((signal, onProgress) => downloadBackup(undefined, signal, onProgress));
  return (
    <section>
      <h3>{t.backup}</h3>
      <p role="status">
        {changes > 0 ? t.behind(changes) : t.current}{' '}
        {backedUpAt &&
          t.last(new Date(backedUpAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }))}
      </p>
      {action.error !== undefined && <Problem error={action.error} />}
      <Row>
        <Button tone="primary" onClick={action.isRunning ? undefined : backUp}>
          <Download />
          {t.download}
        </Button>
        <ImportButton>{t.restore}</ImportButton>
      </Row>
      {action.isRunning && <Progress label={t.writing} fraction={action.fraction} onCancel={action.cancel} />}
    </section>
  );
}

function BackupFileSection() {
  const t = useMessages(messages);
  const { name = '', status } = useBackupFile();
  const action = useAction();
  return (
    <section>
      <h3>{t.file}</h3>
      <p role="status">{status ? t[status](name) : canKeepBackupFile() ? t.offer : t.unsupported}</p>
      {action.error !== undefined && <Problem error={action.error} />}
      {canKeepBackupFile() && (
        <Row>
          {status && status !== 'active' && (
            <Button onClick={() => action.start(resumeBackupFile)}>{t.resume}</Button>
          )}
          <Button onClick={() => action.start(chooseBackupFile)}>{t.choose}</Button>
          {status && <Button onClick={() => action.start(forgetBackupFile)}>{t.stop}</Button>}
        </Row>
      )}
    </section>
  );
}

function PersistenceSection() {
  const t = useMessages(messages);
  const { isPersistent, wasRefused, usedBytes, refresh, request } = usePersistence();
  useEffect(() => void refresh(), [refresh]);
  return (
    <section>
      <h3>{t.browser}</h3>
      <p role="status">
        {isPersistent ? t.persistent : t.evictable} {!isPersistent && wasRefused && t.refused}
      </p>
      {usedBytes !== undefined && <small>{t.used((usedBytes / 2 ** 20).toFixed(1))}</small>}
      {!isPersistent && (
        <Row>
          <Button onClick={() => void request()}>{t.ask}</Button>
        </Row>
      )}
    </section>
  );
}
