import { createPortal } from 'react-dom';
import type { Progress } from '../../corpus/standing.ts';
import type { StoredCorpus, StoredDocument } from '../../storage/database.ts';
import { useKeys } from '../editing/use-keys.ts';
import { PairInspector } from '../inspector/pair-inspector.tsx';
import styles from './annotate.module.css';
import { rule } from './correcting.ts';
import { OpenDialog, type DialogName } from './dialogs.tsx';
import { FinishBar } from './finish-bar.tsx';
import { finish, reopen } from './judging.ts';
import { pairKeys, selectionKeys } from './key-bindings.ts';
import { NameOffer, useOffer } from './name-offer.tsx';
import { PairBar } from './pair-bar.tsx';
import { PairsPanel } from './pairs-panel.tsx';
import { Primer } from './primer.tsx';
import { SelectionBar } from './selection-bar.tsx';
import { TextPane } from './text-pane.tsx';
import { useDesk } from './use-desk.ts';
import type { ReadingState } from './use-reading.ts';

interface WorkspaceProps {
  corpus: StoredCorpus;
  doc: StoredDocument;
  state: ReadingState;
  progress: Progress;
  /** True until the annotator has finished a document of this corpus. */
  isFirst: boolean;
  dialog?: DialogName;
  /** Where the inspector goes, when it is on show. */
  inspectorSlot: HTMLElement | null;
  onOpen: (dialog?: DialogName) => void;
  /** Absent when every other document is done. */
  onNext?: () => void;
}

/** Everything that belongs to one document. */
export function Workspace({
  corpus,
  doc,
  state,
  progress,
  isFirst,
  dialog,
  inspectorSlot,
  onOpen,
  onNext,
}: WorkspaceProps) {
  const desk = useDesk(corpus, doc, state.reading);
  const { ruling, offer, dismiss } = useOffer(desk, progress === 'open');
  const { current, selection } = desk;
  // Without the engine, a document that has its names can still be labelled.
  const ready =
    state.fresh || (doc.mentions !== undefined && (corpus.settings.blind || state.error !== undefined));

  function onRule(type?: string) {
    const made = rule(desk, type);
    if (made) offer(made);
  }
  function onFinish() {
    if (progress !== 'done' && !ready) return;
    if (progress !== 'done') finish(desk);
    onNext?.();
  }
  useKeys({
    Enter: onFinish,
    Escape: dismiss,
    r: progress === 'open' ? undefined : () => reopen(desk),
    ...pairKeys(desk, onOpen),
    ...selectionKeys(desk, onOpen, onRule),
  });

  return (
    <>
      <div className={styles.reading}>
        <div className={styles.sheet}>
          <TextPane desk={desk} />
          {ruling && (
            <NameOffer
              key={`${ruling.name} ${ruling.type}`}
              desk={desk}
              ruling={ruling}
              onDismiss={dismiss}
            />
          )}
          {selection ? (
            <SelectionBar {...{ desk, selection, onRule, onOpen }} />
          ) : (
            current && <PairBar {...{ desk, current, onOpen }} />
          )}
          <FinishBar
            {...{ desk, progress, ready, onFinish }}
            learning={state.learning}
            hasNext={onNext !== undefined}
          />
        </div>
        {isFirst && <Primer />}
      </div>
      <PairsPanel desk={desk} state={state} />
      {inspectorSlot &&
        current &&
        createPortal(
          <PairInspector
            source={{ documentId: doc.id }}
            from={current.link.from}
            to={current.link.to}
            blind={corpus.settings.blind}
            revision={doc.revision}
          />,
          inspectorSlot,
        )}
      {dialog && <OpenDialog name={dialog} desk={desk} onClose={() => onOpen()} />}
    </>
  );
}
