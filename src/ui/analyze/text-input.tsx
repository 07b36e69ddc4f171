import { useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Row } from '../kit/layout.tsx';
import { useDraft } from '../kit/use-draft.ts';
import styles from './analyze.module.css';
import { EXAMPLES } from './examples.ts';
import { messages } from './messages.ts';

interface TextInputProps {
  text: string;
  /** Called when typing pauses. */
  onType: (text: string) => void;
  onPick: (text: string) => void;
}

export function TextInput({ text, onType, onPick }: TextInputProps) {
  const t = useMessages(messages);
  const language = useLanguage();
  const [draft, setDraft] = useDraft(text, onType);

  return (
    <div className={styles.input}>
      <textarea
        lang="ja"
        aria-label={t.input}
        placeholder={t.placeholder}
        rows={3}
        spellCheck={false}
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
        onFocus={({ target }) => EXAMPLES.some((example) => example.text === target.value) && target.select()}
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
        <Button tone="quiet" className={styles.clear} disabled={!draft} onClick={() => onPick('')}>
          {t.clear}
        </Button>
      </Row>
    </div>
  );
}
