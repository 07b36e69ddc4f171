import type { PairState } from '../../corpus/standing.ts';
import { defineMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';

export const stateNames = defineMessages<Record<PairState, string>>({
  en: { ...terms.en.verdict, suggested: 'Suggested', open: 'Not judged' },
  ja: { ...terms.ja.verdict, suggested: '提案', open: '未判定' },
});
