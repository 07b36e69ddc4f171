import { useState } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router';
import { progressOf } from '../../corpus/standing.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import { useAnnotator } from '../editing/annotator.ts';
import { useDocument } from '../editing/drafts.ts';
import { useReleasedFocus } from '../editing/use-released-focus.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { LinkButton } from '../kit/button.tsx';
import { EmptyState } from '../kit/feedback.tsx';
import { Page } from '../kit/layout.tsx';
import { screenNames } from '../shell/screens.ts';
import { useCorpus } from '../shell/use-corpus.ts';
import styles from './annotate.module.css';
import type { DialogName } from './dialogs.tsx';
import { InsightPanel } from './insight-panel.tsx';
import { Toolbar } from './toolbar.tsx';
import { nextOpen, useOrder, type Order } from './use-order.ts';
import { addressOf, useLastPlaces } from './use-place.ts';
import { useReading } from './use-reading.ts';
import { Workspace } from './workspace.tsx';

const messages = defineMessages({
  en: {
    empty: 'This corpus has no documents',
    add: 'Paste a text or import some files, then come back to label them.',
    gone: 'This document is not in this corpus',
    moved: 'It may have been moved or deleted.',
    documents: 'Go to the documents',
  },
  ja: {
    empty: 'このコーパスには文書がありません',
    add: 'テキストを貼り付けるかファイルを取り込むと、ラベルを付けられます。',
    gone: 'この文書はコーパスにありません',
    moved: '移動または削除された可能性があります。',
    documents: '文書の一覧へ',
  },
});

export function AnnotateScreen() {
  const t = useMessages(messages);
  const names = useMessages(screenNames);
  const corpus = useCorpus();
  const order = useOrder(corpus.id);
  const { documentId } = useParams();
  if (!order) return null;
  if (order.ids.includes(Number(documentId)))
    return <Annotator corpus={corpus} order={order} documentId={Number(documentId)} />;

  const empty = order.ids.length === 0;
  if (!empty && documentId === undefined) return <Navigate replace to={resumeAt(corpus.id, order)} />;
  return (
    <Page title={names.annotate}>
      <EmptyState
        title={empty ? t.empty : t.gone}
        actions={<LinkButton to={`/corpora/${corpus.id}`}>{t.documents}</LinkButton>}
      >
        {empty ? t.add : t.moved}
      </EmptyState>
    </Page>
  );
}

function resumeAt(corpusId: number, order: Order): string {
  const last = useLastPlaces.getState()[corpusId];
  if (last && order.ids.includes(last.documentId)) return addressOf(corpusId, last.documentId, last.link);
  return addressOf(corpusId, nextOpen(order, 0) ?? order.ids[0]);
}

function Annotator({
  corpus,
  order,
  documentId,
}: {
  corpus: StoredCorpus;
  order: Order;
  documentId: number;
}) {
  const names = useMessages(screenNames);
  const navigate = useNavigate();
  const annotator = useAnnotator(({ name }) => name);
  const nextId = nextOpen(order, documentId);
  const doc = useDocument(documentId);
  const state = useReading(corpus, doc, useDocument(nextId));
  const [dialog, onOpen] = useState<DialogName>();
  const [inspectorSlot, setInspectorSlot] = useState<HTMLElement | null>(null);

  useReleasedFocus();

  const progress = doc ? progressOf(doc, annotator, corpus.settings.typePairs) : 'open';
  const title = doc?.title || names.annotate;
  // At once, so that the next key cannot land in the document that is being left.
  const onGo = (id: number) => void navigate(addressOf(corpus.id, id), { flushSync: true });
  const onNext = nextId === undefined ? undefined : () => onGo(nextId);

  return (
    <div className={styles.screen}>
      <title>{`${title} · Yukari`}</title>
      <Toolbar {...{ corpus, order, documentId, title, progress, onGo, onOpen }} />
      {doc && (
        <Workspace
          key={doc.id}
          isFirst={order.done.size === 0}
          {...{ corpus, doc, state, progress, dialog, inspectorSlot, onOpen, onNext }}
        />
      )}
      <InsightPanel corpusId={corpus.id} inspectorRef={setInspectorSlot} />
    </div>
  );
}
