import { useMemo } from 'react';
import { centeringOf } from '../../centering/stack.ts';
import type { Analysis } from '../../language/analysis.ts';
import type { StoredDocument } from '../../storage/database.ts';
import { Aside, Column, Split } from '../kit/layout.tsx';
import styles from './centering.module.css';
import { Corrections } from './corrections.tsx';
import { ReadingPanel } from './reading-panel.tsx';
import { SentenceTable } from './sentence-table.tsx';
import { StackPanel } from './stack-panel.tsx';
import { useCursor } from './use-cursor.ts';

/** One text, read a phrase at a time. */
export function Walk({ doc, analysis }: { doc: StoredDocument; analysis: Analysis }) {
  const cursor = useCursor(analysis.phrases.length);
  const centering = useMemo(() => centeringOf(analysis), [analysis]);
  const place = { doc, analysis, centering, at: cursor.at };
  return (
    <Split className={styles.walk}>
      <ReadingPanel {...place} cursor={cursor} />
      <Aside className={styles.stack}>
        <StackPanel {...place} />
      </Aside>
      <Column>
        <SentenceTable {...place} onMove={cursor.moveTo} />
        <Corrections {...place} />
      </Column>
    </Split>
  );
}
