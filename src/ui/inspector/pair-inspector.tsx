import { useCallback } from 'react';
import type { Source } from '../../worker/library.ts';
import { callEngine } from '../engine/client.ts';
import { useTask } from '../engine/use-task.ts';
import { useMessages } from '../i18n/messages.ts';
import { Problem, Progress } from '../kit/feedback.tsx';
import { ExplanationView } from './explanation-view.tsx';
import { messages } from './messages.ts';

/** Someone who runs through pairs by key should not queue an explanation for each. */
const SETTLE_MS = 60;

interface PairInspectorProps {
  source: Source;
  /** Two mention ids, in either order. */
  from: number;
  to: number;
  blind?: boolean;
  /** Explains again when this changes: pass the stored document's revision. */
  revision?: number;
}

/** Asks the engine why, and keeps the last answer on screen until the next one comes. */
export function PairInspector({ source, from, to, blind, revision }: PairInspectorProps) {
  const t = useMessages(messages);
  const textOrId = 'text' in source ? source.text : source.documentId;
  const inspect = useCallback(
    async (signal: AbortSignal) => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      signal.throwIfAborted();
      const source = typeof textOrId === 'string' ? { text: textOrId } : { documentId: textOrId, revision };
      return callEngine((engine) => engine.inspect(source, from, to));
    },
    [textOrId, from, to, revision],
  );
  const { value, error, pending, retry } = useTask(inspect);

  if (error) return <Problem error={error} onRetry={retry} />;
  if (!value) return pending && <Progress label={t.working} />;
  return (
    <div aria-busy={pending}>
      <ExplanationView {...value} blind={blind} />
    </div>
  );
}
