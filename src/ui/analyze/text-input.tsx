import { useEffect, useEffectEvent, useState } from 'react';
import { useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Row } from '../kit/layout.tsx';
import styles from './analyze.module.css';
import { EXAMPLES } from './examples.ts';
import { messages } from './messages.ts';

const PAUSE_MS = 200;

interface TextInputProps {
  text: string;
  /** Called when typing pauses. */
  onType: (text: string) => void;
  onPick: (text: string) => void;
}

export function TextInput({ text, onType, onPick }: TextInputProps) {
  const t = useMessages(messages);
  const language = useLanguage();
  // The draft runs ahead of `text`, and gives way when `text` changes to something that it did not send.
  const [draft, setDraft] = useState({ value: text, sent: text, seen: text });
  const [isComposing, setIsComposing] = useState(false);
  if (draft.seen !== text)
    setDraft(text === draft.sent ? { ...draft, seen: text } : { value: text, sent: text, seen: text });

  const send = useEffectEvent(() => {
    setDraft({ ...draft, sent: draft.value });
    onType(draft.value);
  });
  useEffect(() => {
    if (isComposing || draft.value === draft.sent) return undefined;
    const timer = setTimeout(send, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, isComposing]);

  return (
    <div className={styles.input}>
      <textarea
        lang="ja"
        aria-label={t.input}
        placeholder={t.placeholder}
        rows={3}
        spellCheck={false}
        value={draft.value}
        onChange={({ target }) => setDraft({ ...draft, value: target.value })}
        onFocus={({ target }) => EXAMPLES.some((example) => example.text === target.value) && target.select()}
        onCompositionStart={() => setIsComposing(true)}
        onCompositionEnd={() => setIsComposing(false)}
      />
      <Row className={styles.examples}>
        <small>{t.examples}</small>
        {EXAMPLES.map((example) => (
          <Button
            key={example.text}
            tone="quiet"
            aria-pressed={example.text === text}
            onClick={() => onPick(example.text)}
          >
            {example.title[language]}
          </Button>
        ))}
        <Button tone="quiet" className={styles.clear} disabled={!draft.value} onClick={() => onPick('')}>
          {t.clear}
        </Button>
      </Row>
    </div>
  );
}
