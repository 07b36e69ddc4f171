import { Ellipsis, Pencil, Settings, Trash2, Users } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { renameCorpus } from '../../storage/corpora.ts';
import { database, type StoredCorpus } from '../../storage/database.ts';
import { deleteCorpus } from '../../storage/trash.ts';
import { perform } from '../editing/history.ts';
import { SettingsDialog } from '../editing/settings-dialog.tsx';
import { ExportMenu } from '../files/export-menu.tsx';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { IconButton, LinkButton } from '../kit/button.tsx';
import { Panel } from '../kit/layout.tsx';
import { Menu, MenuItem } from '../kit/overlays.tsx';
import { screenNames } from '../shell/screens.ts';
import { Documents } from './documents.tsx';
import { NameDialog } from './name-dialog.tsx';
import { performAndReport } from './undoable.ts';

const messages = defineMessages({
  en: { more: 'Corpus actions', settings: 'Settings', team: 'Team' },
  ja: { more: 'コーパスの操作', settings: '設定', team: 'チーム' },
});

const RENAME = { en: 'Rename the corpus', ja: 'コーパスの名前を変更' };
const DELETE = { en: 'Delete the corpus', ja: 'コーパスを削除' };

export function CorpusPanel({ corpus, corpora }: { corpus: StoredCorpus; corpora: StoredCorpus[] }) {
  const t = useMessages(messages);
  const names = useMessages(screenNames);
  const actions = (
    <>
      <CorpusMenu corpus={corpus} />
      <LinkButton to={`/review/${corpus.id}?view=team`}>
        <Users />
        {t.team}
      </LinkButton>
      <ExportMenu corpus={corpus} />
      <LinkButton tone="primary" to={`/annotate/${corpus.id}`}>
        {names.annotate}
      </LinkButton>
    </>
  );
  return (
    <Panel title={corpus.name} actions={actions}>
      <Documents corpusId={corpus.id} others={corpora.filter((other) => other !== corpus)} />
    </Panel>
  );
}

function CorpusMenu({ corpus }: { corpus: StoredCorpus }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'settings' | 'rename'>();
  const close = () => setDialog(undefined);

  async function remove() {
    const outcome = {
      en: `Moved “${corpus.name}” to the trash`,
      ja: `「${corpus.name}」をごみ箱に移動しました`,
    };
    await performAndReport(DELETE, outcome, () => deleteCorpus(corpus.id));
    // The list on screen may still hold the deleted corpus, and a bare address would lead back to it.
    const next = await database.corpora.toCollection().last();
    await navigate(`/corpora/${next?.id ?? ''}`, { replace: true });
  }

  const trigger = (
    <IconButton label={t.more}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuItem onSelect={() => setDialog('settings')}>
          <Settings />
          {t.settings}
        </MenuItem>
        <MenuItem onSelect={() => setDialog('rename')}>
          <Pencil />
          {RENAME[language]}
        </MenuItem>
        <MenuItem onSelect={() => void remove()}>
          <Trash2 />
          {DELETE[language]}
        </MenuItem>
      </Menu>
      {dialog === 'settings' && <SettingsDialog corpus={corpus} onClose={close} />}
      {dialog === 'rename' && (
        <NameDialog
          title={RENAME[language]}
          initial={corpus.name}
          onName={(name) => perform(RENAME, () => renameCorpus(corpus.id, name))}
          onClose={close}
        />
      )}
    </>
  );
}
