import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Scroller } from '../kit/layout.tsx';
import { Dialog } from '../kit/overlays.tsx';
import styles from './dialogs.module.css';

const KEYS = {
  judge: {
    related: ['Y'],
    unrelated: ['N'],
    unsure: ['U'],
    toggle: ['Space'],
    numbered: ['1', '…', '9'],
    clear: ['Del'],
    finish: ['Enter'],
    reopen: ['R'],
    details: ['W', 'T', 'C'],
    undo: ['Ctrl+Z', 'Ctrl+⇧Z'],
  },
  move: {
    walk: ['J', 'K'],
    grid: ['←', '↑', '↓', '→'],
    ends: ['H', '⇧H'],
    documents: ['⇧J', '⇧K'],
    scroll: ['PgDn', 'PgUp'],
    why: ['I'],
    guidelines: ['G'],
    keys: ['?'],
  },
  correct: {
    mention: ['M', '⇧M'],
    find: ['F'],
    end: ['⇧←', '⇧→'],
    start: ['⇧↑', '⇧↓'],
    mark: ['P', 'L', 'O'],
    unmark: ['Del'],
    entity: ['E'],
    sentence: ['S'],
    apply: ['A', '⇧A', 'D'],
    escape: ['Esc'],
  },
};

type Groups = typeof KEYS;
type Wordings = Record<keyof Groups | { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups], string>;

const titles = defineMessages({
  en: { title: 'Keys', ime: 'They work with the Japanese IME on. On a Mac, Ctrl is ⌘.' },
  ja: {
    title: 'キー操作',
    ime: '日本語入力がオンのままでも使えます。Mac では Ctrl の代わりに ⌘ を使います。',
  },
});

const wordings = defineMessages<Wordings>({
  en: {
    judge: 'Judge',
    related: 'Related, and on to the next',
    unrelated: 'Unrelated, and on to the next',
    unsure: 'Unsure, and on to the next',
    toggle: 'Related or not, and stay',
    numbered: 'Turn down or add the numbered pair',
    clear: 'Clear the judgement',
    finish: 'Accept the suggestions and mark done',
    reopen: 'Reopen the document',
    details: 'Relation word, type, note',
    undo: 'Undo, redo',
    move: 'Move',
    walk: 'Next, previous pair',
    grid: 'Through the grid',
    ends: 'First, second name to its next mention',
    documents: 'Next, previous document',
    scroll: 'Scroll the text',
    why: 'Why this pair?',
    guidelines: 'Guidelines',
    keys: 'This list',
    correct: 'Correct names',
    mention: 'Select the next, previous name',
    find: 'Select characters by typing them',
    end: 'Move the end of the selection',
    start: 'Move its start',
    mark: 'Person, place, organization',
    unmark: 'Not a name',
    entity: 'Merge or split the entity',
    sentence: 'Start or join a sentence here',
    apply: 'Apply here, everywhere; add to dictionary',
    escape: 'Clear the selection',
  },
  ja: {
    judge: '判定',
    related: '関係ありにして次のペアへ',
    unrelated: '関係なしにして次のペアへ',
    unsure: '保留にして次のペアへ',
    toggle: '関係あり・なしを切り替える',
    numbered: 'その番号のペアを外す・加える',
    clear: '判定を消去',
    finish: '提案を採用して完了',
    reopen: '未完了に戻す',
    details: '関係語、種類、メモ',
    undo: '元に戻す、やり直す',
    move: '移動',
    walk: '次のペア、前のペア',
    grid: '表の中を移動',
    ends: '1つ目、2つ目の固有表現を次の言及へ',
    documents: '次の文書、前の文書',
    scroll: '本文をスクロール',
    why: 'ペアの根拠',
    guidelines: 'ガイドライン',
    keys: 'この一覧',
    correct: '固有表現の修正',
    mention: '次の言及、前の言及を選択',
    find: '文字列を入力して選択',
    end: '選択範囲の終わりを動かす',
    start: '選択範囲の始まりを動かす',
    mark: '人名、地名、組織名にする',
    unmark: '言及を削除',
    entity: '実体を統合・分割',
    sentence: 'ここで文を区切る・つなげる',
    apply: '文書内に適用、全体に適用、辞書に追加',
    escape: '選択を解除',
  },
});

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const t = useMessages(titles);
  const wording: Record<string, string> = useMessages(wordings);
  return (
    <Dialog wide title={t.title} onClose={onClose}>
      <Scroller label={t.title} className={styles.keys}>
        {Object.entries(KEYS).map(([group, actions]) => (
          <section key={group}>
            <h3>{wording[group]}</h3>
            <dl>
              {Object.entries<string[]>(actions).map(([action, keys]) => (
                <div key={action}>
                  <dt>{keys.map((key) => (key === '…' ? key : <kbd key={key}>{key}</kbd>))}</dt>
                  <dd>{wording[action]}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </Scroller>
      <small>{t.ime}</small>
    </Dialog>
  );
}
