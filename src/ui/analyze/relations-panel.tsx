import { byPosition, textOf } from '../../corpus/span.ts';
import type { Table } from '../../evaluation/table.ts';
import type { Pair } from '../../relations/explanation.ts';
import type { Findings } from '../../worker/inspection.ts';
import { TableExport } from '../export/export-menus.tsx';
import { useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { endsOf } from '../inspector/tuple.tsx';
import { EmptyState } from '../kit/feedback.tsx';
import { Segmented } from '../kit/fields.tsx';
import { Panel } from '../kit/layout.tsx';
import styles from './analyze.module.css';
import { messages } from './messages.ts';
import { TupleList } from './tuple-list.tsx';

interface RelationsPanelProps {
  findings: Findings;
  allTypes: boolean;
  chosen?: Pair;
  onAllTypes: (allTypes: boolean) => void;
  onChoose: (pair: Pair) => void;
}

/** The relations in reading order; below them, folded, the other pairs with the nearest misses first. */
export function RelationsPanel({ findings, allTypes, chosen, onAllTypes, onChoose }: RelationsPanelProps) {
  const t = useMessages(messages);
  const { modality } = useMessages(terms);
  const { reading, tuples } = findings;
  const related = tuples
    .filter((tuple) => tuple.related)
    .sort((a, b) => byPosition(a.following, b.following) || byPosition(a.antecedent, b.antecedent));
  const unrelated = tuples.filter((tuple) => !tuple.related).sort((a, b) => b.score - a.score);
  const list = { text: reading.text, chosen, onChoose };

  const table = (): Table => ({
    title: t.relations,
    columns: t.columns.map((label) => ({ label, digits: 2 })),
    rows: related.map(({ word, score, ...pair }) => [
      ...endsOf(pair).map((mention) => textOf(reading.text, mention)),
      word?.lemma ?? '',
      word?.modality ? modality[word.modality] : '',
      score,
    ]),
  });

  const actions = (
    <>
      <Segmented
        label={t.types}
        options={{ default: t.peopleAndPlaces, all: t.allTypes }}
        value={allTypes ? 'all' : 'default'}
        onChange={(value) => onAllTypes(value === 'all')}
      />
      {related.length > 0 && <TableExport title={t.relations} table={table} />}
    </>
  );
  return (
    <Panel title={t.relations} actions={actions}>
      {tuples.length === 0 && <EmptyState title={t.noPairsTitle}>{t.noPairs(allTypes)}</EmptyState>}
      {tuples.length > 0 &&
        (related.length > 0 ? <TupleList tuples={related} {...list} /> : <p>{t.noRelations}</p>)}
      {unrelated.length > 0 && (
        <details className={styles.unrelated}>
          <summary>{t.unrelated(unrelated.length)}</summary>
          <TupleList tuples={unrelated} {...list} />
        </details>
      )}
    </Panel>
  );
}
