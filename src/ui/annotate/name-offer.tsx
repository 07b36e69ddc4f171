import { X } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { applyEdits } from '../../corpus/edit.ts';
import { openOccurrences, rulingEdits, withEntry, type NameRuling } from '../../corpus/occurrences.ts';
import { changeSettings } from '../../storage/corpora.ts';
import type { Revision } from '../../storage/edits.ts';
import { whenSaved } from '../editing/drafts.ts';
import { perform, reviseDocuments } from '../editing/history.ts';
import { useKeys } from '../editing/use-keys.ts';
import { callEngine } from '../engine/client.ts';
import { useTask } from '../engine/use-task.ts';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { IconButton } from '../kit/button.tsx';
import { Row } from '../kit/layout.tsx';
import { Name } from '../text/name.tsx';
import styles from './bars.module.css';
import { labelOfRuling } from './correcting.ts';
import { KeyedButton } from './keyed-button.tsx';
import type { Desk } from './use-desk.ts';

const messages = defineMessages({
  en: {
    offer: 'Apply elsewhere',
    ruling: (type?: string) => `→ ${type ?? 'not a name'}`,
    here: (count: number) => `Apply to ${count.toLocaleString('en')} more here`,
    elsewhere: (count: number, documents: number) =>
      `Apply to all ${count.toLocaleString('en')} in ${counted(documents, 'document')}`,
    searching: 'Searching the corpus…',
    dictionary: 'Add to dictionary',
    dismiss: 'Dismiss',
  },
  ja: {
    offer: 'ほかの箇所への適用',
    ruling: (type) => `→ ${type ?? '固有表現ではない'}`,
    here: (count) => `この文書の残り${count.toLocaleString('ja')}件に適用`,
    elsewhere: (count, documents) =>
      `${documents.toLocaleString('ja')}文書の全${count.toLocaleString('ja')}件に適用`,
    searching: 'コーパスを検索中…',
    dictionary: '辞書に追加',
    dismiss: '閉じる',
  },
});

/** The name to offer: the one just corrected, or else one from the dictionary that is unmarked here. */
export function useOffer({ corpus, doc }: Desk, open: boolean) {
  const [corrected, setCorrected] = useState<NameRuling>();
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const { text, mentions } = doc;
  const { dictionary } = corpus.settings;
  const present = useMemo(() => dictionary.filter(({ name }) => text.includes(name)), [dictionary, text]);
  const unmarked = useMemo(
    () =>
      mentions &&
      present.find(
        (entry) => !dismissed.includes(entry.name) && openOccurrences(text, mentions, entry).length > 0,
      ),
    [present, dismissed, text, mentions],
  );
  const ruling = corrected ?? (open ? unmarked : undefined);

  function dismiss() {
    if (ruling) setDismissed([...dismissed, ruling.name]);
    setCorrected(undefined);
  }
  return { ruling, offer: setCorrected, dismiss };
}

/** Offers to carry a correction to the name's other occurrences, and to the corpus's dictionary. */
export function NameOffer({
  desk,
  ruling,
  onDismiss,
}: {
  desk: Desk;
  ruling: NameRuling;
  onDismiss: () => void;
}) {
  const t = useMessages(messages);
  const names = useMessages(terms);
  const { corpus, doc, mentions } = desk;
  const { name, type } = ruling;
  const here = useMemo(
    () => openOccurrences(doc.text, mentions, ruling).length,
    [doc.text, mentions, ruling],
  );
  const search = useTask(
    useCallback(
      (signal: AbortSignal) =>
        whenSaved().then(() =>
          callEngine(({ annotation }) => annotation.findOpen(corpus.id, ruling, signal)),
        ),
      [corpus.id, ruling],
    ),
  );
  const [spread, setSpread] = useState(false);
  const others = spread ? [] : (search.value ?? []).filter(({ documentId }) => documentId !== doc.id);
  const listed = corpus.settings.dictionary.some((entry) => entry.name === name && entry.type === type);

  function applyHere() {
    if (here > 0) desk.edit(labelOfRuling(ruling), rulingEdits(doc.text, mentions, ruling));
  }
  function applyEverywhere() {
    if (others.length === 0) return;
    const change: Revision['change'] = (row) =>
      applyEdits(row, rulingEdits(row.text, row.mentions ?? [], ruling));
    const targets = [{ documentId: doc.id, mentions }, ...others];
    void reviseDocuments(
      labelOfRuling(ruling),
      targets.map(({ documentId, mentions }) => ({ documentId, basis: { mentions }, change })),
    );
    setSpread(true);
  }
  function addToDictionary() {
    if (type === undefined || listed) return;
    const label = { en: `Add ${name} to the dictionary`, ja: `「${name}」を辞書に追加` };
    void perform(label, () =>
      changeSettings(corpus.id, ({ dictionary }) => ({ dictionary: withEntry(dictionary, { name, type }) })),
    );
  }
  useKeys({ a: applyHere, 'Shift+a': applyEverywhere, d: addToDictionary });

  const canList = type !== undefined && !listed;
  if (here === 0 && others.length === 0 && !canList) return null;
  return (
    <Row role="group" aria-label={t.offer} className={styles.offer}>
      <div className={styles.subject} role="status">
        {type === undefined ? <q lang="ja">{name}</q> : <Name type={type}>{name}</Name>}
        <small>{search.pending ? t.searching : t.ruling(type && names.type(type))}</small>
      </div>
      {here > 0 && (
        <KeyedButton shortcut="A" onClick={applyHere}>
          {t.here(here)}
        </KeyedButton>
      )}
      {others.length > 0 && (
        <KeyedButton shortcut="Shift+A" onClick={applyEverywhere}>
          {t.elsewhere(
            others.reduce((sum, { count }) => sum + count, here),
            others.length + Math.sign(here),
          )}
        </KeyedButton>
      )}
      {canList && (
        <KeyedButton shortcut="D" onClick={addToDictionary}>
          {t.dictionary}
        </KeyedButton>
      )}
      <IconButton label={t.dismiss} onClick={onDismiss}>
        <X />
      </IconButton>
    </Row>
  );
}
