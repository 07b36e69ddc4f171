import { type ReactNode, useCallback, useState } from 'react';
import type { PairAddress } from '../../evaluation/mistakes.ts';
import { addressOf } from '../annotate/use-place.ts';
import { callEngine } from '../engine/client.ts';
import { useTask } from '../engine/use-task.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { PairInspector } from '../inspector/pair-inspector.tsx';
import { Button, LinkButton } from '../kit/button.tsx';
import { Problem } from '../kit/feedback.tsx';
import { Row } from '../kit/layout.tsx';
import { Dialog } from '../kit/overlays.tsx';
import { useCorpus } from '../shell/use-corpus.ts';
import { PairExcerpt } from '../text/pair-excerpt.tsx';
import styles from './experiments.module.css';

const messages = defineMessages({
  en: { inspect: 'Inspect', open: 'Open in Annotate', gone: 'This pair has since been deleted.' },
  ja: { inspect: '詳しく見る', open: 'ラベル付けで開く', gone: 'このペアはその後削除されました。' },
});

/** A pair in its text. `children` say what is notable about it. */
export function Example({ documentId, from, to, children }: PairAddress & { children: ReactNode }) {
  const t = useMessages(messages);
  const corpus = useCorpus();
  const [isInspected, setIsInspected] = useState(false);
  const { value, error, retry } = useTask(
    useCallback(
      () => callEngine((engine) => engine.experiments.excerpt({ documentId, from, to })),
      [documentId, from, to],
    ),
  );

  return (
    <div className={styles.example}>
      <Row>
        {children}
        {value && (
          <Row className={styles.exampleActions}>
            <Button tone="quiet" onClick={() => setIsInspected(true)}>
              {t.inspect}
            </Button>
            <LinkButton tone="quiet" to={addressOf(corpus.id, documentId, { from, to })}>
              {t.open}
            </LinkButton>
          </Row>
        )}
      </Row>
      {error !== undefined && <Problem error={error} onRetry={retry} />}
      {value === null && <small>{t.gone}</small>}
      {value && <PairExcerpt text={value.text} sentences={value.sentences} pair={value.pair} />}
      {value && isInspected && (
        <Dialog wide title={value.title || t.inspect} onClose={() => setIsInspected(false)}>
          {/* Blind, because its score would be the corpus's own model's, which has seen this document. */}
          <PairInspector blind source={{ documentId }} from={from} to={to} />
        </Dialog>
      )}
    </div>
  );
}
