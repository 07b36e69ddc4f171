import { useRef, type ReactNode } from 'react';
import type { Span } from '../../corpus/span.ts';
import { FigureExport } from '../export/export-menus.tsx';
import { Row } from '../kit/layout.tsx';
import { useTextLink } from '../text/spotlight.ts';
import styles from './inspector.module.css';

interface SectionProps {
  title: string;
  note?: string;
  /** Offers its figure as a file. */
  exportable?: boolean;
  children: ReactNode;
}

export function Section({ title, note, exportable, children }: SectionProps) {
  const section = useRef<HTMLDivElement>(null);
  return (
    <div ref={section} className={styles.section}>
      <Row className={styles.sectionHeading}>
        <h3>{title}</h3>
        {exportable && <FigureExport title={title} figure={section} />}
      </Row>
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
