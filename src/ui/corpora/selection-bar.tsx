import { FolderInput, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { DocumentSummary, StoredCorpus } from '../../storage/database.ts';
import { moveDocuments, renameDocument } from '../../storage/documents.ts';
import { deleteDocuments } from '../../storage/trash.ts';
import { perform } from '../editing/history.ts';
import { useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Menu, MenuItem } from '../kit/overlays.tsx';
import styles from './corpora.module.css';
import { messages } from './messages.ts';
import { NameDialog } from './name-dialog.tsx';
import { performAndReport } from './undoable.ts';

const RENAME = { en: 'Rename the document', ja: '文書の名前を変更' };

interface SelectionBarProps {
  total: number;
  selected: DocumentSummary[];
  /** Where they can be moved. */
  others: StoredCorpus[];
  onAll: (selected: boolean) => void;
}

export function SelectionBar({ total, selected, others, onAll }: SelectionBarProps) {
  const t = useMessages(messages);
  const ids = selected.map(({ id }) => id);
  const all = ids.length === total;
  const moveButton = (
    <Button tone="quiet">
      <FolderInput />
      {t.move}
    </Button>
  );
  return (
    <div className={styles.selection}>
      <label className={styles.tick}>
        <input
          type="checkbox"
          aria-label={t.selectAll}
          checked={all}
          ref={(box) => {
            if (box) box.indeterminate = ids.length > 0 && !all;
          }}
          onChange={() => onAll(ids.length === 0)}
        />
      </label>
      <small role="status">{ids.length > 0 ? t.selected(ids.length) : t.count(total)}</small>
      {ids.length === 1 && <RenameButton summary={selected[0]} />}
      {ids.length > 0 && others.length > 0 && (
        <Menu trigger={moveButton}>
          {others.map((corpus) => (
            <MenuItem key={corpus.id} onSelect={() => void move(ids, corpus)}>
              {corpus.name}
            </MenuItem>
          ))}
        </Menu>
      )}
      {ids.length > 0 && (
        <Button tone="quiet" onClick={() => void remove(ids)}>
          <Trash2 />
          {t.delete}
        </Button>
      )}
    </div>
  );
}

function RenameButton({ summary }: { summary: DocumentSummary }) {
  const t = useMessages(messages);
  const title = useMessages(RENAME);
  const [naming, setNaming] = useState(false);
  return (
    <>
      <Button tone="quiet" onClick={() => setNaming(true)}>
        <Pencil />
        {t.rename}
      </Button>
      {naming && (
        <NameDialog
          title={title}
          initial={summary.title}
          onName={(name) => perform(RENAME, () => renameDocument(summary.id, name))}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}

function move(ids: number[], { id, name }: StoredCorpus) {
  const outcome = {
    en: `Moved ${messages.en.count(ids.length)} to “${name}”`,
    ja: `${messages.ja.count(ids.length)}を「${name}」に移動しました`,
  };
  return performAndReport({ en: 'Move documents', ja: '文書を移動' }, outcome, () => moveDocuments(ids, id));
}

function remove(ids: number[]) {
  const outcome = {
    en: `Moved ${messages.en.count(ids.length)} to the trash`,
    ja: `${messages.ja.count(ids.length)}をごみ箱に移動しました`,
  };
  return performAndReport({ en: 'Delete documents', ja: '文書を削除' }, outcome, () => deleteDocuments(ids));
}
