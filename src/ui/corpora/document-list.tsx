import { useVirtualizer } from '@tanstack/react-virtual';
import { Circle, CircleCheck, Contrast } from 'lucide-react';
import { useRef, type ChangeEvent } from 'react';
import { Link } from 'react-router';
import type { DocumentSummary } from '../../storage/database.ts';
import { stateOf } from '../../storage/summaries.ts';
import { addressOf } from '../annotate/use-place.ts';
import { useMessages } from '../i18n/messages.ts';
import { Badge } from '../kit/feedback.tsx';
import { useAnnotatorName } from '../review/annotator-name.ts';
import styles from './corpora.module.css';
import { messages } from './messages.ts';

const ROW_HEIGHT = 60;
const ICONS = { untouched: <Circle />, started: <Contrast />, done: <CircleCheck /> };

interface DocumentListProps {
  documents: DocumentSummary[];
  /** Whose state to show; anyone's when absent. */
  annotator?: string;
  ticked: ReadonlySet<number>;
  onTick: (documents: DocumentSummary[], on: boolean) => void;
}

/** Renders only the rows in view. Shift extends a tick from the one before. */
export function DocumentList({ documents, annotator, ticked, onTick }: DocumentListProps) {
  const t = useMessages(messages);
  const viewport = useRef<HTMLDivElement>(null);
  const lastTicked = useRef(0);
  // oxlint-disable-next-line react/incompatible-library -- nothing memoised receives the virtualizer
  const rows = useVirtualizer({
    count: documents.length,
    getScrollElement: () => viewport.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });

  function tick(index: number, { target, nativeEvent }: ChangeEvent<HTMLInputElement>) {
    const from = nativeEvent instanceof MouseEvent && nativeEvent.shiftKey ? lastTicked.current : index;
    onTick(documents.slice(Math.min(from, index), Math.max(from, index) + 1), target.checked);
    lastTicked.current = index;
  }

  return (
    <div ref={viewport} className={styles.viewport}>
      <ul aria-label={t.documents} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <li
            key={documents[index].id}
            ref={rows.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={documents.length}
            className={styles.row}
            style={{ top: start }}
          >
            <label className={styles.tick}>
              <input
                type="checkbox"
                aria-label={t.select(documents[index].title || t.untitled)}
                checked={ticked.has(documents[index].id)}
                onChange={(event) => tick(index, event)}
              />
            </label>
            <Summary summary={documents[index]} annotator={annotator} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Summary({ summary, annotator }: { summary: DocumentSummary; annotator?: string }) {
  const t = useMessages(messages);
  const nameOf = useAnnotatorName();
  const { id, corpusId, title, opening, related, unsure, annotators } = summary;
  const state = stateOf(summary, annotator);
  const names = annotators.map(nameOf).join(' · ');
  return (
    <>
      <Link to={addressOf(corpusId, id)} lang="ja" className={styles.document}>
        <strong>{title || t.untitled}</strong>
        <span>{opening}</span>
      </Link>
      <div className={styles.labels}>
        <div>
          {unsure > 0 && <Badge>{t.unsure(unsure)}</Badge>}
          {state !== 'untouched' && t.related(related)}
        </div>
        <small title={names}>{names}</small>
      </div>
      <span className={styles.state} data-state={state}>
        {ICONS[state]}
        <span>{t.states[state]}</span>
      </span>
    </>
  );
}
