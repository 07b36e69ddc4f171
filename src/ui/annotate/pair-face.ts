import { useLayoutEffect, useRef, type RefObject } from 'react';
import { textOf } from '../../corpus/span.ts';
import { stateOf, wordOf, type PairState } from '../../corpus/standing.ts';
import type { EntityPair } from '../../corpus/worksheet.ts';
import { defineMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { NUMBERED_PAIRS } from './judging.ts';
import type { Desk } from './use-desk.ts';

export const stateNames = defineMessages<Record<PairState, string>>({
  en: { ...terms.en.verdict, suggested: 'Suggested', open: 'Not judged' },
  ja: { ...terms.ja.verdict, suggested: '提案', open: '未判定' },
});

/** How a pair looks, in values that `memo` can compare, so that a key redraws only the pairs it changes. */
export interface PairFace {
  pair: EntityPair;
  state: PairState;
  /** Unrelated only because the document is done. */
  implied: boolean;
  word?: string;
  /** Its number key, or 0. */
  number: number;
  current: boolean;
  latest: RefObject<Desk>;
}

export function useFaces(desk: Desk): (pair: EntityPair) => PairFace {
  const latest = useRef(desk);
  useLayoutEffect(() => {
    latest.current = desk;
  });
  const numbered = desk.sheet.ranked.slice(0, NUMBERED_PAIRS);

  return (pair) => {
    const standing = desk.standings.on(pair);
    const word = wordOf(standing);
    return {
      pair,
      state: stateOf(standing),
      implied: standing.verdict === 'unrelated' && !standing.judgement,
      word: word && textOf(desk.doc.text, word),
      number: numbered.indexOf(pair) + 1,
      current: pair === desk.current?.pair,
      latest,
    };
  };
}

export const namesOf = ({ first, second }: EntityPair): string => `${first.name} – ${second.name}`;
