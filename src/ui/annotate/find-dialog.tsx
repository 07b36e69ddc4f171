import { useState } from 'react';
import { occurrencesOf } from '../../corpus/occurrences.ts';
import { textOf, type Span } from '../../corpus/span.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Field } from '../kit/fields.tsx';
import { Dialog } from '../kit/overlays.tsx';
import styles from './dialogs.module.css';

const messages = defineMessages({
  en: { characters: 'Characters in the text', none: 'They do not occur in this document.' },
  ja: { characters: '本文中の文字列', none: 'この文書には見つかりません。' },
});

const MOST_SHOWN = 8;
const CONTEXT = 14;

interface FindDialogProps {
  title: string;
  hint: string;
  text: string;
  /** Occurrences near this offset come first. */
  near: number;
  onPick: (span: Span) => void;
  onClose: () => void;
}

/** Picks characters in the text without a mouse. Enter takes the nearest occurrence. */
export function FindDialog({ title, hint, text, near, onPick, onClose }: FindDialogProps) {
  const t = useMessages(messages);
  const [query, setQuery] = useState('');
  const distance = ({ start }: Span) => Math.abs(start - near);
  const found = occurrencesOf(text, query)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MOST_SHOWN);

  function pick(span?: Span) {
    if (!span) return;
    onPick(span);
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          pick(found.at(0));
        }}
      >
        <Field label={t.characters} hint={query && found.length === 0 ? t.none : hint}>
          <input lang="ja" value={query} onChange={({ target }) => setQuery(target.value)} />
        </Field>
      </form>
      <div className={styles.choices}>
        {found.map((span) => (
          <button key={span.start} type="button" onClick={() => pick(span)}>
            <InContext text={text} span={span} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function InContext({ text, span }: { text: string; span: Span }) {
  // Twice as many units always hold enough whole characters.
  const before = Array.from(text.slice(Math.max(0, span.start - 2 * CONTEXT), span.start)).slice(-CONTEXT);
  const after = Array.from(text.slice(span.end, span.end + 2 * CONTEXT)).slice(0, CONTEXT);
  return (
    <span lang="ja" className={styles.context}>
      {before.join('')}
      <b>{textOf(text, span)}</b>
      {after.join('')}
    </span>
  );
}
