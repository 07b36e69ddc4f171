import type { ReactNode } from 'react';
import type { Span } from '../../corpus/span.ts';
import { useTextLink } from '../text/spotlight.ts';
import styles from './inspector.module.css';

export function Section({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <div className={styles.section}>
      <h3>{title}</h3>
      {children}
      {note && <small>{note}</small>}
    </div>
  );
}

export function LinkedPhrase({ text, spans, children }: { text: string; spans: Span[]; children: string }) {
  return (
    <span lang="ja" className={styles.phrase} {...useTextLink(text, spans)}>
      {children}
    </span>
  );
}
