import { Check, CircleHelp, RefreshCw, X } from 'lucide-react';
import type { Verdict } from '../../corpus/document.ts';
import { ADJUDICATED, labelsOf } from '../../corpus/labels.ts';
import type { QueueItem } from '../../corpus/queue.ts';
import { useAnnotator } from '../editing/annotator.ts';
import { useDocument } from '../editing/drafts.ts';
import { JobProgressBar } from '../engine/job-status.tsx';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { formatScore } from '../inspector/tuple.tsx';
import { IconButton } from '../kit/button.tsx';
import { Name } from '../text/name.tsx';
import styles from './review.module.css';
import type { QueueState } from './use-queue.ts';

const messages = defineMessages({
  en: {
    list: 'Pairs in the queue',
    total: (total: number) => counted(total, 'pair'),
    position: (at: number, total: number) => `${at.toLocaleString('en')} of ${counted(total, 'pair')}`,
    rank: 'Rank again',
  },
  ja: {
    list: 'キュー内のペア',
    total: (total) => `${total.toLocaleString('ja')}ペア`,
    position: (at, total) => `${at.toLocaleString('ja')} / ${total.toLocaleString('ja')}ペア`,
    rank: '並べ直す',
  },
});

const SHOWN = 10;
const SHOWN_BEHIND = 3;
const ICONS = { related: <Check />, unrelated: <X />, unsure: <CircleHelp /> };

/** The pairs around the current one. */
export function QueueList({ queue: { items, index, next, total, job, goTo } }: { queue: QueueState }) {
  const t = useMessages(messages);
  const first = Math.max(0, Math.min(next - 1 - SHOWN_BEHIND, items.length - SHOWN));
  return (
    <section aria-label={t.list} className={styles.list}>
      <div className={styles.listHeading}>
        <small>{index < 0 ? t.total(total) : t.position(index + 1, total)}</small>
        <IconButton label={t.rank} onClick={job.restart}>
          <RefreshCw />
        </IconButton>
      </div>
      <ol>
        {items.slice(first, first + SHOWN).map((item, offset) => (
          <li key={item.key}>
            <button
              type="button"
              aria-current={first + offset === index}
              onClick={() => goTo(first + offset)}
            >
              <span>
                {item.names.map(({ type, name }, side) => (
                  <Name key={side} type={type}>
                    {name}
                  </Name>
                ))}
              </span>
              <Outcome item={item} isBehind={first + offset < next && first + offset !== index} />
            </button>
          </li>
        ))}
      </ol>
      {job.progress && <JobProgressBar progress={job.progress} onCancel={job.cancel} />}
    </section>
  );
}

/** The verdict on a pair that the user has passed, or else its score. */
function Outcome({ item, isBehind }: { item: QueueItem; isBehind: boolean }) {
  const names = useMessages(terms).verdict;
  const verdict = useVerdict(isBehind ? item : undefined);
  if (!verdict) return item.score !== undefined && <small>{formatScore(item.score)}</small>;
  return (
    <span role="img" aria-label={names[verdict]} title={names[verdict]} data-verdict={verdict}>
      {ICONS[verdict]}
    </span>
  );
}

function useVerdict(item?: QueueItem): Verdict | undefined {
  const annotator = useAnnotator(({ name }) => name);
  const doc = useDocument(item?.documentId);
  const [a, b] = doc?.mentions?.filter(({ id }) => id === item?.from || id === item?.to) ?? [];
  if (!doc || !b) return undefined;
  return labelsOf(doc, ADJUDICATED).verdictOn(a, b) ?? labelsOf(doc, annotator).verdictOn(a, b);
}
