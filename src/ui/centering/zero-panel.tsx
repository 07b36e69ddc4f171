import { useState } from 'react';
import { Link } from 'react-router';
import type { Table } from '../../evaluation/table.ts';
import type { VariantEffect } from '../../evaluation/variant-effect.ts';
import { TableExport } from '../export/export-menus.tsx';
import { ExportableTable } from '../export/exportable.tsx';
import { shortened } from '../figures/label.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Segmented } from '../kit/fields.tsx';
import { Panel, Row } from '../kit/layout.tsx';
import { usePager } from '../kit/pager.tsx';
import styles from './centering.module.css';
import { ListTable } from './list-table.tsx';
import { useWalkAddress } from './document-picker.tsx';
import { Context, plainContext } from './pair-table.tsx';

const messages = defineMessages({
  en: {
    title: 'Zero pronouns',
    none: 'This corpus has no marked zero pronouns. Mark some while you walk through a text, or import a KNP corpus, to see how often the top phrase is the antecedent.',
    accuracy: 'The top phrase is the antecedent',
    rules: 'Rules',
    right: 'Right, %',
    sides: { paper: 'The paper’s', variant: 'Your variant' },
    misses: 'Misses',
    context: 'Antecedent and predicate',
    top: (side: string) => `On top: ${side.toLowerCase()}`,
  },
  ja: {
    title: 'ゼロ代名詞',
    none: 'このコーパスにはゼロ代名詞の情報がありません。文章をたどりながら指定するか、KNP形式のコーパスを取り込むと、最上位の句が先行詞と一致する割合が分かります。',
    accuracy: '最上位の句が先行詞である割合',
    rules: '規則',
    right: '正解率 (%)',
    sides: { paper: '論文の規則', variant: '変更した規則' },
    misses: '外れた例',
    context: '先行詞と述語',
    top: (side) => `最上位（${side}）`,
  },
});

const PAGE = 15;
type Side = 'paper' | 'variant';

/** How often each set of rules puts a marked antecedent on top, with every miss a link to its place. */
export function ZeroPanel({ zeros, resolved, misses, differs }: VariantEffect & { differs: boolean }) {
  const t = useMessages(messages);
  const addressOf = useWalkAddress();
  const [chosen, setChosen] = useState<Side>('variant');
  const sides: Side[] = differs ? ['paper', 'variant'] : ['paper'];
  const listed = misses.filter(({ top }) => !top[differs ? chosen : 'paper'].isRight);
  const [page, pager] = usePager(listed, PAGE);
  if (zeros === 0)
    return (
      <Panel title={t.title}>
        <p>{t.none}</p>
      </Panel>
    );

  const accuracy: Table = {
    title: t.accuracy,
    columns: [{ label: t.rules }, { label: t.right }],
    rows: sides.map((side) => [t.sides[side], { part: resolved[side], whole: zeros }]),
  };
  const headings = [t.context, ...sides.map((side) => t.top(t.sides[side]))];
  const table = (): Table => ({
    title: t.misses,
    columns: headings.map((label) => ({ label })),
    rows: listed.map(({ context, top }) => [plainContext(context), ...sides.map((side) => top[side].words)]),
  });

  return (
    <Panel title={t.title}>
      <div className={styles.compact}>
        <ExportableTable table={accuracy} />
      </div>
      <Row>
        <h3>{t.misses}</h3>
        {differs && <Segmented label={t.misses} options={t.sides} value={chosen} onChange={setChosen} />}
        <TableExport title={t.misses} table={table} />
      </Row>
      <ListTable title={t.misses} headings={headings}>
        {page.map(({ documentId, title, phrase, context, top }, row) => (
          <tr key={row}>
            <th scope="row">
              <Link title={title} className={styles.line} to={addressOf(documentId, phrase)}>
                <Context context={context} />
              </Link>
            </th>
            {sides.map((side) => (
              <td key={side} lang="ja" className={styles.unbroken}>
                {top[side].isRight ? '✓' : '✗'} {shortened(top[side].words)}
              </td>
            ))}
          </tr>
        ))}
      </ListTable>
      {pager}
    </Panel>
  );
}
