import { CircleAlert, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { wordingOf } from '../../corpus/input-error.ts';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from './button.tsx';
import styles from './feedback.module.css';
import { Row } from './layout.tsx';

const messages = defineMessages({
  en: { retry: 'Try again', cancel: 'Cancel' },
  ja: { retry: '再試行', cancel: '中止' },
});

/** Stands where content would be. `actions` is the next step. */
export function EmptyState({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className={styles.empty}>
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {actions && <Row className={styles.emptyActions}>{actions}</Row>}
    </div>
  );
}

export function Notice({
  urgent,
  actions,
  children,
}: {
  urgent?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div role={urgent ? 'alert' : 'status'} className={styles.notice}>
      {urgent ? <CircleAlert /> : <Info />}
      <div className={styles.message}>{children}</div>
      {actions}
    </div>
  );
}

/** Shows any thrown value in the user's language. */
export function Problem({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const t = useMessages(messages);
  return (
    <Notice urgent actions={onRetry && <Button onClick={onRetry}>{t.retry}</Button>}>
      {wordingOf(error)[useLanguage()]}
    </Notice>
  );
}

/** `fraction` runs from 0 to 1; without it the bar only shows that work goes on. */
export function Progress({
  label,
  fraction,
  onCancel,
}: {
  label: string;
  fraction?: number;
  onCancel?: () => void;
}) {
  const t = useMessages(messages);
  return (
    <div className={styles.progress}>
      <span>{label}</span>
      <progress aria-label={label} value={fraction} />
      {onCancel && <Button onClick={onCancel}>{t.cancel}</Button>}
    </div>
  );
}

/** Terms with their meanings, in small print: one under another, or `inline` as the key to a table. */
export function Definitions({
  entries,
  inline,
}: {
  entries: readonly (readonly string[])[];
  inline?: boolean;
}) {
  return (
    <dl className={styles.definitions} data-inline={inline || undefined}>
      {entries.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Badge({ tone, children }: { tone?: 'accent' | 'danger'; children: ReactNode }) {
  return (
    <span className={styles.badge} data-tone={tone}>
      {children}
    </span>
  );
}
