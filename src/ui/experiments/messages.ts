import type { LIMITS } from '../../evaluation/limits.ts';
import { defineMessages } from '../i18n/messages.ts';

/** The wordings that several parts of the screen share. */
export const shared = defineMessages<{
  run: (id: number) => string;
  settings: Record<keyof typeof LIMITS, string>;
}>({
  en: {
    run: (id) => `Run ${id}`,
    settings: {
      rounds: 'Rounds',
      maxNodes: 'Subtree size',
      minSupport: 'Support',
      folds: 'Folds',
      seed: 'Seed',
      wordDistance: 'WD’s n',
    },
  },
  ja: {
    run: (id) => `実行${id}`,
    settings: {
      rounds: 'ラウンド数',
      maxNodes: '部分木の大きさ',
      minSupport: '最小出現数',
      folds: '分割数',
      seed: '乱数シード',
      wordDistance: 'WDのn',
    },
  },
});
