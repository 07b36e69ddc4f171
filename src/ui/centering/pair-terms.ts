import { FAR } from '../../evaluation/concordance.ts';
import { defineMessages } from '../i18n/messages.ts';

/** The ranks as the concordance counts them. 0 stands for a phrase that is not stacked. */
export const RANKS = [...Array.from({ length: FAR }, (_, index) => index + 1), 0];

/** What the query and the rates both call a pair's properties. */
export const pairTerms = defineMessages({
  en: {
    marker: 'Antecedent’s marker',
    rank: 'Rank',
    unstacked: 'Not stacked',
    count: (count: number) => (count === FAR ? `${FAR} or more` : `${count}`),
  },
  ja: {
    marker: '先行する名前の助詞',
    rank: '順位',
    unstacked: 'スタック外',
    count: (count) => (count === FAR ? `${FAR}以上` : `${count}`),
  },
});
