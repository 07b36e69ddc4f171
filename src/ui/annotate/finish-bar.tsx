import { stateOf, type Progress } from '../../corpus/standing.ts';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { LinkButton } from '../kit/button.tsx';
import { Row } from '../kit/layout.tsx';
import styles from './bars.module.css';
import { reopen } from './judging.ts';
import { KeyedButton } from './keyed-button.tsx';
import { RelationList } from './relation-list.tsx';
import type { Desk } from './use-desk.ts';

const messages = defineMessages({
  en: {
    none: 'No relations yet. Click two names in the text, or a cell in the grid.',
    noneDone: 'No relations in this document.',
    finish: 'Mark done',
    accepts: (count: number) => `and accept ${counted(count, 'suggestion')}`,
    effect: 'Every pair not judged becomes unrelated, and the next document opens.',
    reopen: 'Reopen',
    next: 'Next document',
    results: 'All done: see the results',
  },
  ja: {
    none: 'まだ関係がありません。本文の固有表現を2つ、または表のマスをクリックします。',
    noneDone: 'この文書に関係はありません。',
    finish: '完了にする',
    accepts: (count) => `提案${count.toLocaleString('ja')}件を採用`,
    effect: '未判定のペアはすべて関係なしになり、次の文書が開きます。',
    reopen: '未完了に戻す',
    next: '次の文書へ',
    results: 'すべて完了：結果を見る',
  },
});

interface FinishBarProps {
  desk: Desk;
  progress: Progress;
  /** False while the suggestions that finishing would accept are still on their way. */
  ready: boolean;
  /** True while the model is taking in the latest judgement. */
  learning: boolean;
  hasNext: boolean;
  onFinish: () => void;
}

export function FinishBar({ desk, progress, ready, learning, hasNext, onFinish }: FinishBarProps) {
  const t = useMessages(messages);
  const { listed, on } = desk.standings;
  const suggested = listed.filter((pair) => stateOf(on(pair)) === 'suggested').length;
  const done = progress === 'done';

  return (
    <div className={styles.finish} aria-busy={learning}>
      {listed.length > 0 ? (
        <RelationList desk={desk} />
      ) : (
        <small>{ready && desk.current && (done ? t.noneDone : t.none)}</small>
      )}
      <Row>
        {done && (
          <KeyedButton tone="quiet" shortcut="R" onClick={() => reopen(desk)}>
            {t.reopen}
          </KeyedButton>
        )}
        {done && !hasNext ? (
          <LinkButton tone="primary" to={`/experiments/${desk.corpus.id}`}>
            {t.results}
          </LinkButton>
        ) : (
          <KeyedButton
            tone="primary"
            shortcut="Enter"
            title={done ? undefined : t.effect}
            disabled={!ready && !done}
            onClick={onFinish}
          >
            <span className={styles.twoLines}>
              {done ? t.next : t.finish} {!done && suggested > 0 && <small>{t.accepts(suggested)}</small>}
            </span>
          </KeyedButton>
        )}
      </Row>
    </div>
  );
}
