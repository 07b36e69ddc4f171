import type { Grid } from '../../corpus/worksheet.ts';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Problem, Progress } from '../kit/feedback.tsx';
import { Panel } from '../kit/layout.tsx';
import styles from './annotate.module.css';
import { gridOf } from './judging.ts';
import { PairGrid } from './pair-grid.tsx';
import type { Desk } from './use-desk.ts';
import type { ReadingState } from './use-reading.ts';

const messages = defineMessages({
  en: {
    pairs: 'Pairs',
    count: (count: number) => counted(count, 'pair'),
    types: 'Types of pair',
    reading: 'Reading the text',
    none: 'This text has no pair to judge. If a name was missed, select its characters to mark it.',
  },
  ja: {
    pairs: 'ペア',
    count: (count) => `${count.toLocaleString('ja')}組`,
    types: 'ペアの種類',
    reading: '本文を解析中',
    none: 'この文書には判定するペアがありません。見落とされた固有表現があれば、その文字を選択して指定します。',
  },
});

export function PairsPanel({ desk, state }: { desk: Desk; state: ReadingState }) {
  const t = useMessages(messages);
  const names = useMessages(terms);
  const { sheet } = desk;
  const grid = gridOf(desk);
  const nameOf = ({ types }: Grid) => types.map(names.type).join(' – ');
  const likeliestIn = ({ types }: Grid) =>
    sheet.ranked.find(({ first, second }) => first.type === types[0] && second.type === types[1]);
  const filled = sheet.grids.filter(
    ({ firsts, seconds }) => firsts.length > 0 && seconds.some((one) => one !== firsts[0]),
  );

  function show(index: number) {
    const pair = likeliestIn(filled[index]);
    if (pair) desk.goTo(desk.linkOn(pair));
  }

  const actions = grid && (
    <>
      <small>{t.count(sheet.ranked.length)}</small>
      {filled.length > 1 && (
        <select
          aria-label={t.types}
          value={filled.indexOf(grid)}
          onChange={({ target }) => show(Number(target.value))}
        >
          {filled.map((option, index) => (
            <option key={option.types.join()} value={index}>
              {nameOf(option)}
            </option>
          ))}
        </select>
      )}
    </>
  );
  return (
    <Panel title={t.pairs} actions={actions} className={styles.pairs}>
      {state.error ? (
        <Problem error={state.error} onRetry={state.retry} />
      ) : (
        !state.reading && <Progress label={t.reading} />
      )}
      {grid ? (
        <PairGrid desk={desk} grid={grid} label={nameOf(grid)} />
      ) : (
        state.reading && <small>{t.none}</small>
      )}
    </Panel>
  );
}
