import { useMemo } from 'react';
import type { PairQuery } from '../../evaluation/concordance.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Field } from '../kit/fields.tsx';
import { Panel, Row } from '../kit/layout.tsx';
import { useAddress } from '../kit/use-address.ts';
import { useDraft } from '../kit/use-draft.ts';
import styles from './centering.module.css';
import { pairTerms, RANKS } from './pair-terms.ts';
import { markerNamed } from './use-variant.ts';

const messages = defineMessages({
  en: {
    query: 'Query',
    any: 'Any',
    ct: { true: 'True', false: 'False' },
    distance: 'Sentences apart',
    csPath: 'CS path holds',
    outcome: 'Label',
    outcomes: { related: 'Related', unrelated: 'Unrelated', right: 'CT is right', wrong: 'CT is wrong' },
  },
  ja: {
    query: '検索条件',
    any: '指定なし',
    ct: { true: '真', false: '偽' },
    distance: '文の距離',
    csPath: 'CSパスに含む文字列',
    outcome: 'ラベル',
    outcomes: { related: '関係あり', unrelated: '関係なし', right: 'CTが正しい', wrong: 'CTが誤り' },
  },
});

const KEYS = ['marker', 'rank', 'ct', 'distance', 'words', 'outcome'];

function queryOf(conditions: string): PairQuery {
  const [marker, rank, ct, distance, csPath, outcome] = conditions.split('\n');
  return {
    marker: markerNamed(marker),
    rank: rank ? Number(rank) : undefined,
    ct: ct ? ct === 'true' : undefined,
    distance: distance ? Number(distance) : undefined,
    csPath,
    outcome: (['related', 'unrelated', 'right', 'wrong'] as const).find((name) => name === outcome),
  };
}

/** The query that the address holds. It keeps its identity while other parts of the address change. */
export function usePairQuery(): PairQuery {
  const [address] = useAddress();
  const conditions = KEYS.map((key) => address.get(key) ?? '').join('\n');
  return useMemo(() => queryOf(conditions), [conditions]);
}

export function QueryForm() {
  const t = useMessages(messages);
  const names = useMessages(pairTerms);
  const { marker: markerNames } = useMessages(terms);
  const [address, change] = useAddress();
  const set = (key: string, value: string) => change({ [key]: value || undefined }, { replace: true });
  const [path, setPath] = useDraft(address.get('words') ?? '', (typed) => set('words', typed));
  const select = (key: string, label: string, options: [string | number, string][]) => (
    <Field label={label}>
      <select value={address.get(key) ?? ''} onChange={({ target }) => set(key, target.value)}>
        <option value="">{t.any}</option>
        {options.map(([value, wording]) => (
          <option key={value} value={value}>
            {wording}
          </option>
        ))}
      </select>
    </Field>
  );

  return (
    <Panel title={t.query}>
      <Row className={styles.controls}>
        {select('marker', names.marker, Object.entries(markerNames))}
        {select(
          'rank',
          names.rank,
          RANKS.map((rank) => [rank, rank === 0 ? names.unstacked : names.count(rank)]),
        )}
        {select('ct', 'CT', Object.entries(t.ct))}
        {select(
          'distance',
          t.distance,
          RANKS.toSorted((a, b) => a - b).map((distance) => [distance, names.count(distance)]),
        )}
        {select('outcome', t.outcome, Object.entries(t.outcomes))}
        <Field label={t.csPath}>
          <input
            type="search"
            placeholder="wa:首相"
            value={path}
            onChange={({ target }) => setPath(target.value)}
          />
        </Field>
      </Row>
    </Panel>
  );
}
