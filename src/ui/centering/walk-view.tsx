import { useLiveQuery } from 'dexie-react-hooks';
import { useCallback } from 'react';
import { useParams } from 'react-router';
import { database } from '../../storage/database.ts';
import { useDocument, whenSaved } from '../editing/drafts.ts';
import { useReleasedFocus } from '../editing/use-released-focus.ts';
import { callEngine } from '../engine/client.ts';
import { useTask } from '../engine/use-task.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { LinkButton } from '../kit/button.tsx';
import { EmptyState, Problem, Progress } from '../kit/feedback.tsx';
import { Column } from '../kit/layout.tsx';
import { useCorpus } from '../shell/use-corpus.ts';
import { DocumentPicker } from './document-picker.tsx';
import { Walk } from './walk.tsx';

const messages = defineMessages({
  en: { none: 'There is no text to walk through', add: 'Open the corpus', analysing: 'Analysing' },
  ja: { none: 'たどれる文章がありません', add: 'コーパスを開く', analysing: '解析中' },
});

/** Finds the document in the address, or the corpus's first, and has it analysed. */
export function WalkView() {
  const t = useMessages(messages);
  const corpus = useCorpus();
  const { documentId } = useParams();
  const ids = useLiveQuery(
    () => database.documents.where({ corpusId: corpus.id }).primaryKeys(),
    [corpus.id],
  );
  const id = ids?.find((known) => String(known) === documentId) ?? ids?.at(0);
  const doc = useDocument(id);
  useReleasedFocus();

  const analyze = useCallback(async () => {
    if (!doc) return undefined;
    await whenSaved();
    return { doc, analysis: await callEngine((engine) => engine.analysis({ documentId: doc.id })) };
  }, [doc]);
  const { value, error, retry } = useTask(analyze);

  const nothing = (
    <EmptyState title={t.none} actions={<LinkButton to={`/corpora/${corpus.id}`}>{t.add}</LinkButton>} />
  );
  if (!ids) return null;
  if (id === undefined) return nothing;
  if (error) return <Problem error={error} onRetry={retry} />;
  const walk =
    value && (value.analysis.phrases.length > 0 ? <Walk key={value.doc.id} {...value} /> : nothing);
  return (
    <Column>
      <DocumentPicker ids={ids} id={id} />
      {walk ?? <Progress label={t.analysing} />}
    </Column>
  );
}
