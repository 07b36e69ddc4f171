import { useMemo } from 'react';
import { PAPER_RULES } from '../../centering/rules.ts';
import { utterancesOf, type Realization, type Transition } from '../../centering/transitions.ts';
import { indexAt, textOf } from '../../corpus/span.ts';
import type { Table } from '../../evaluation/table.ts';
import { anaphorsOf } from '../../relations/reading/anaphors.ts';
import { TableExport } from '../export/export-menus.tsx';
import { shortened } from '../figures/label.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { LinkedPhrase } from '../inspector/parts.tsx';
import { Button } from '../kit/button.tsx';
import { Definitions } from '../kit/feedback.tsx';
import { Panel } from '../kit/layout.tsx';
import styles from './centering.module.css';
import { ListTable } from './list-table.tsx';
import type { Place } from './place.ts';

const messages = defineMessages({
  en: {
    title: 'Centers and transitions',
    columns: ['Sentence', 'Forward-looking (Cf)', 'Backward-looking (Cb)', 'Transition'],
    transitions: {
      continue: 'Continue',
      retain: 'Retain',
      'smooth-shift': 'Smooth shift',
      'rough-shift': 'Rough shift',
    } satisfies Record<Transition, string>,
    goTo: (sentence: number) => `Go to sentence ${sentence}`,
    definitions: 'Definitions',
    defined: [
      [
        'Cf',
        'What the sentence speaks of, in the paper’s order: は, が, に, を, others, and newest first within each. Times, and phrases in には or では, only set the scene and count as others. The first is the preferred center, Cp. Names of one entity, and titles or pronouns that refer to it, are one center.',
      ],
      [
        'Cb',
        'The highest of the previous sentence’s Cf that this sentence also speaks of. Without one there is no transition.',
      ],
      [
        'Continue, retain',
        'Cb is that of the previous sentence, or that had none. Continue when Cb is also Cp; otherwise retain.',
      ],
      [
        'Smooth, rough shift',
        'Cb differs from that of the previous sentence. Smooth when Cb is also Cp; otherwise rough.',
      ],
      [
        'φ, φ?',
        'φ is a zero pronoun that a person marked. φ? is assumed: the sentence has no は or が, so the previous sentence’s Cp is taken as its subject.',
      ],
    ],
  },
  ja: {
    title: '中心と遷移',
    columns: ['文', '前向き中心 (Cf)', '後ろ向き中心 (Cb)', '遷移'],
    transitions: {
      continue: '継続',
      retain: '保持',
      'smooth-shift': 'スムーズシフト',
      'rough-shift': 'ラフシフト',
    },
    goTo: (sentence) => `第${sentence}文へ移動`,
    definitions: '定義',
    defined: [
      [
        'Cf',
        '文が言及するものを、論文の順序（は・が・に・を・その他、同じ助詞では新しい順）に並べたもの。時間表現と「には」「では」の句は場面設定とみなし、「その他」に数えます。先頭が優先中心 Cp です。同じ実体の名前と、それを指す肩書きや代名詞は一つの中心とみなします。',
      ],
      ['Cb', '直前の文の Cf のうち、この文でも言及される最上位のもの。Cb がなければ遷移もありません。'],
      [
        '継続・保持',
        'Cb が直前の文と同じか、直前の文に Cb がない場合。Cb が Cp でもあれば継続、そうでなければ保持です。',
      ],
      [
        'スムーズ・ラフシフト',
        'Cb が直前の文と異なる場合。Cb が Cp でもあればスムーズシフト、そうでなければラフシフトです。',
      ],
      [
        'φ・φ?',
        'φ は人手で付けたゼロ代名詞です。φ? は推定で、「は」も「が」もない文では、直前の文の Cp を主語とみなします。',
      ],
    ],
  },
});

/** The table shows the sentences around the current one, this many at a time. */
const ROWS = 6;
const SHOWN_CENTERS = 4;
const ZERO_SIGNS = { marked: 'φ ', assumed: 'φ? ', overt: '' };

export function SentenceTable({
  doc,
  analysis,
  centering,
  at,
  onMove,
}: Place & { onMove: (phrase: number) => void }) {
  const t = useMessages(messages);
  const { text, phrases } = analysis;
  const utterances = useMemo(
    () =>
      utterancesOf({
        analysis,
        centering,
        order: PAPER_RULES.order,
        zeros: doc.zeros ?? [],
        anaphors: anaphorsOf(analysis),
      }),
    [analysis, centering, doc.zeros],
  );
  const current = phrases[at].sentence;
  const first = Math.max(0, Math.min(current - ROWS / 2, utterances.length - ROWS));

  const words = (center: Realization) => ZERO_SIGNS[center.zero ?? 'overt'] + shortened(textOf(text, center));
  const linked = (center: Realization) => (
    <LinkedPhrase text={text} spans={[center]}>
      {words(center)}
    </LinkedPhrase>
  );
  const table = (): Table => ({
    title: t.title,
    columns: t.columns.map((label) => ({ label })),
    rows: utterances.map(({ forward, backward, transition, ...sentence }) => [
      textOf(text, sentence),
      forward.map(words).join(' > '),
      backward ? words(backward) : '',
      transition ? t.transitions[transition] : '',
    ]),
  });

  return (
    <Panel title={t.title} actions={<TableExport title={t.title} table={table} />}>
      <ListTable title={t.title} headings={t.columns}>
        {utterances.slice(first, first + ROWS).map(({ start, forward, backward, transition }, row) => (
          <tr key={start} aria-current={first + row === current || undefined}>
            <th scope="row">
              <Button
                tone="quiet"
                aria-label={t.goTo(first + row + 1)}
                onClick={() => onMove(indexAt(phrases, start - 1) + 1)}
              >
                {first + row + 1}
              </Button>
            </th>
            <td>
              {forward.slice(0, SHOWN_CENTERS).map((center, rank) => (
                <span key={center.identity} className={styles.unbroken}>
                  {linked(center)}
                  {rank < forward.length - 1 && (rank < SHOWN_CENTERS - 1 ? ' › ' : ' › …')}
                </span>
              ))}
            </td>
            <td className={styles.unbroken}>{backward ? linked(backward) : '—'}</td>
            <td className={styles.unbroken}>{transition ? t.transitions[transition] : '—'}</td>
          </tr>
        ))}
      </ListTable>
      <details className={styles.definitions}>
        <summary>{t.definitions}</summary>
        <Definitions entries={t.defined} />
      </details>
    </Panel>
  );
}
