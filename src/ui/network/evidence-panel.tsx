import { useState } from 'react';
import { MODEL_LABELLED } from '../../corpus/labels.ts';
import type { Evidence } from '../../relations/network.ts';
import { addressOf } from '../annotate/use-place.ts';
import { useMessages } from '../i18n/messages.ts';
import { PairInspector } from '../inspector/pair-inspector.tsx';
import { formatScore } from '../inspector/tuple.tsx';
import { LinkButton } from '../kit/button.tsx';
import { Badge } from '../kit/feedback.tsx';
import { Panel } from '../kit/layout.tsx';
import { usePager } from '../kit/pager.tsx';
import { useCorpus } from '../shell/use-corpus.ts';
import { messages } from './messages.ts';
import styles from './network.module.css';
import type { ShownTie } from './tie-view.ts';

const PAGE = 5;

/** The documents that give a tie, with the inspector on one of them. */
export function EvidencePanel({ tie }: { tie: ShownTie }) {
  const t = useMessages(messages);
  const corpus = useCorpus();
  const [picked, setPicked] = useState<number>();
  const [page, pager] = usePager(tie.evidence, PAGE);
  const shown = page.find(({ documentId }) => documentId === picked) ?? page[0];
  function sourceOf({ annotator, score }: Evidence) {
    if (score !== undefined) return `${t.kinds.predicted} ${formatScore(score)}`;
    return annotator === MODEL_LABELLED ? t.modelLabelled : t.kinds.judged;
  }

  return (
    <Panel
      title={t.evidence}
      actions={
        <LinkButton to={addressOf(corpus.id, shown.documentId, { from: shown.from, to: shown.to })}>
          {t.open}
        </LinkButton>
      }
    >
      <ul className={styles.evidence}>
        {page.map((evidence) => (
          <li key={`${evidence.documentId} ${evidence.from} ${evidence.to}`}>
            <button
              type="button"
              aria-pressed={evidence === shown}
              onClick={() => setPicked(evidence.documentId)}
            >
              <span lang="ja">{evidence.title}</span>
              <Badge>{sourceOf(evidence)}</Badge>
            </button>
          </li>
        ))}
      </ul>
      {pager}
      <PairInspector
        source={{ documentId: shown.documentId }}
        from={shown.from}
        to={shown.to}
        blind={corpus.settings.blind}
      />
    </Panel>
  );
}
