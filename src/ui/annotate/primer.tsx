import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Definitions } from '../kit/feedback.tsx';
import styles from './annotate.module.css';

const messages = defineMessages({
  en: {
    title: 'How to label',
    steps: [
      ['Turn down', 'a wrong suggestion with its × or its number key.'],
      ['Add', 'a relation by clicking two names, or their cell in the grid.'],
      ['Correct', 'a name by dragging over its characters.'],
      ['Finish', 'with Enter. The ? key lists all the keys.'],
    ],
  },
  ja: {
    title: 'ラベルの付け方',
    steps: [
      ['外す', '誤った提案は × か番号キーで外します。'],
      ['加える', '名前を2つ、または表のマスをクリックします。'],
      ['直す', '名前の誤りは、文字をドラッグして直します。'],
      ['終える', 'Enter で完了です。? でキーの一覧が開きます。'],
    ],
  },
});

/** The whole job in four lines, for someone who has yet to finish a document. */
export function Primer() {
  const t = useMessages(messages);
  return (
    <div role="note" aria-label={t.title} className={styles.primer}>
      <Definitions entries={t.steps} />
    </div>
  );
}
