import type { Center } from '../../centering/center.ts';
import { textOf } from '../../corpus/span.ts';
import { shortened } from '../figures/label.ts';
import { useMessages } from '../i18n/messages.ts';
import styles from './inspector.module.css';
import { messages } from './messages.ts';
import { LinkedPhrase } from './parts.tsx';

const SHOWN_RANKS = 4;

/** The head of a sorted order. */
export function Order({ label, text, ranking }: { label: string; text: string; ranking: readonly Center[] }) {
  const t = useMessages(messages);
  return (
    <div className={styles.order}>
      <small>{label}</small>
      {ranking.length === 0 ? (
        <small>{t.emptyOrder}</small>
      ) : (
        <ol aria-label={label} data-more={ranking.length > SHOWN_RANKS || undefined}>
          {ranking.slice(0, SHOWN_RANKS).map((center) => (
            <li key={center.start}>
              <LinkedPhrase text={text} spans={[center]}>
                {shortened(textOf(text, center))}
              </LinkedPhrase>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
