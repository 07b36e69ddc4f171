import { Trash2 } from 'lucide-react';
import { NUMERIC_SETTINGS } from '../../evaluation/limits.ts';
import type { Table } from '../../evaluation/table.ts';
import { deleteRun, type RunSummary } from '../../storage/runs.ts';
import { perform } from '../editing/history.ts';
import { ExportableTable } from '../export/exportable.tsx';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Card } from '../kit/layout.tsx';
import styles from './experiments.module.css';
import { shared } from './messages.ts';
import { DEFAULT_THRESHOLDS, useChoices } from './use-choices.ts';

const messages = defineMessages({
  en: {
    title: 'Kept runs',
    columns: ['Run', 'Time', 'Corpus', 'Documents', 'Models'],
    current: 'As now',
    changed: 'Changed since',
    actions: 'Actions',
    show: 'Show',
    compare: (name: string) => `Compare with ${name}`,
    remove: (name: string) => `Delete ${name}`,
  },
  ja: {
    title: '実行履歴',
    columns: ['実行', '日時', 'コーパス', '文書数', 'モデル'],
    current: '現在と同じ',
    changed: 'その後変更あり',
    actions: '操作',
    show: '表示',
    compare: (name) => `${name}と比較`,
    remove: (name) => `${name}を削除`,
  },
});

interface RunListProps {
  runs: RunSummary[];
  /** The id of the run that the other tabs show. */
  shown: number;
  /** That of the corpus now. */
  state?: string;
}

export function RunList({ runs, shown, state }: RunListProps) {
  const t = useMessages(messages);
  const { run: nameOf, settings: settingNames } = useMessages(shared);
  const language = useLanguage();
  const { choose } = useChoices();
  const time = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });

  const table: Table = {
    title: t.title,
    columns: [...t.columns, ...NUMERIC_SETTINGS.map((name) => settingNames[name])].map((label) => ({
      label,
    })),
    rows: runs.map((run) => [
      nameOf(run.id),
      time.format(run.createdAt),
      state === undefined ? '' : run.state === state ? t.current : t.changed,
      run.documents,
      run.settings.models.join(', '),
      ...NUMERIC_SETTINGS.map((name) => run.settings[name]),
    ]),
  };

  function remove(id: number) {
    const label = { en: messages.en.remove(shared.en.run(id)), ja: messages.ja.remove(shared.ja.run(id)) };
    void perform(label, () => deleteRun(id));
  }
  const open = (run: number, compare?: number) =>
    choose({ ...DEFAULT_THRESHOLDS, run, compare, tab: undefined });

  const controls = runs.map(({ id }) => (
    <div key={id} className={styles.runActions}>
      {id !== shown && <Button onClick={() => open(shown, id)}>{t.compare(nameOf(shown))}</Button>}
      <Button onClick={() => open(id)}>{t.show}</Button>
      <IconButton label={t.remove(nameOf(id))} onClick={() => remove(id)}>
        <Trash2 />
      </IconButton>
    </div>
  ));
  return (
    <Card>
      <ExportableTable table={table} controls={{ label: t.actions, cells: controls }} />
    </Card>
  );
}
