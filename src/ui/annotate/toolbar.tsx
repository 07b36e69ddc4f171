import { BookOpen, ChevronLeft, ChevronRight, EyeOff, Keyboard, Settings2 } from 'lucide-react';
import { Link } from 'react-router';
import type { Progress } from '../../corpus/standing.ts';
import { changeSettings } from '../../storage/corpora.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import { AnnotatorButton } from '../editing/annotator-button.tsx';
import { perform } from '../editing/history.ts';
import { useKeys } from '../editing/use-keys.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Badge } from '../kit/feedback.tsx';
import styles from './annotate.module.css';
import type { DialogName } from './dialogs.tsx';
import { countDone, type Order } from './use-order.ts';

const messages = defineMessages({
  en: {
    previous: 'Previous document',
    next: 'Next document',
    list: 'All documents',
    position: (number: number, total: number) =>
      `${number.toLocaleString('en')} of ${total.toLocaleString('en')}`,
    finished: (count: number) => `${count.toLocaleString('en')} done`,
    own: (count: number) => ` (${count.toLocaleString('en')} by you)`,
    done: 'Done',
    changed: 'Changed since done',
    blind: 'Blind',
    blindHint:
      'Hides the model’s suggestions and colleagues’ judgements, and records that with each judgement.',
    guidelines: 'Guidelines',
    settings: 'Corpus settings',
    keys: 'Keys',
  },
  ja: {
    previous: '前の文書',
    next: '次の文書',
    list: '文書の一覧',
    position: (number, total) => `${number.toLocaleString('ja')} / ${total.toLocaleString('ja')}`,
    finished: (count) => `${count.toLocaleString('ja')}件完了`,
    own: (count) => `（自分は${count.toLocaleString('ja')}件）`,
    done: '完了',
    changed: '完了後に変更あり',
    blind: 'ブラインド',
    blindHint: 'モデルの提案とほかの作業者の判定を隠し、そのことを判定ごとに記録します。',
    guidelines: 'ガイドライン',
    settings: 'コーパスの設定',
    keys: 'キー操作',
  },
});

interface ToolbarProps {
  corpus: StoredCorpus;
  order: Order;
  documentId: number;
  title: string;
  progress: Progress;
  onGo: (documentId: number) => void;
  onOpen: (dialog: DialogName) => void;
}

export function Toolbar({ corpus, order, documentId, title, progress, onGo, onOpen }: ToolbarProps) {
  const t = useMessages(messages);
  const { ids, done } = order;
  const finished = countDone(order);
  const { blind } = corpus.settings;
  const index = ids.indexOf(documentId);
  const step = (by: number) => (index + by in ids ? () => onGo(ids[index + by]) : undefined);
  const [previous, next] = [step(-1), step(1)];
  useKeys({ 'Shift+k': previous, 'Shift+j': next, g: () => onOpen('guidelines'), '?': () => onOpen('keys') });

  function toggleBlind() {
    const label = { en: messages.en.blind, ja: messages.ja.blind };
    void perform(label, () => changeSettings(corpus.id, () => ({ blind: !blind })));
  }

  return (
    <div className={styles.toolbar}>
      <div className={styles.title}>
        <h1 lang="ja" title={title}>
          {title}
        </h1>
        {progress !== 'open' && <Badge tone={progress === 'done' ? 'accent' : 'danger'}>{t[progress]}</Badge>}
      </div>
      <div className={styles.tools}>
        <IconButton label={t.previous} disabled={!previous} onClick={previous}>
          <ChevronLeft />
        </IconButton>
        <Link to={`/corpora/${corpus.id}`} title={t.list} className={styles.position}>
          {t.position(index + 1, ids.length)} · {t.finished(finished)}
          {finished > done.size && t.own(done.size)}
          <progress aria-hidden value={finished} max={ids.length} />
        </Link>
        <IconButton label={t.next} disabled={!next} onClick={next}>
          <ChevronRight />
        </IconButton>
        <AnnotatorButton />
        <Button tone="quiet" aria-pressed={blind} title={t.blindHint} onClick={toggleBlind}>
          <EyeOff />
          {t.blind}
        </Button>
        <IconButton label={t.guidelines} aria-keyshortcuts="G" onClick={() => onOpen('guidelines')}>
          <BookOpen />
        </IconButton>
        <IconButton label={t.settings} onClick={() => onOpen('settings')}>
          <Settings2 />
        </IconButton>
        <IconButton label={t.keys} aria-keyshortcuts="?" onClick={() => onOpen('keys')}>
          <Keyboard />
        </IconButton>
      </div>
    </div>
  );
}
