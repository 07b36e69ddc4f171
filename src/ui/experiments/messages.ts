import type { LIMITS } from '../../evaluation/limits.ts';
import type { Model } from '../../evaluation/settings.ts';
import { defineMessages } from '../i18n/messages.ts';

/** The wordings that several parts of the screen share. */
export const shared = defineMessages<{
  run: (id: number) => string;
  settings: Record<keyof typeof LIMITS, string>;
  models: Record<Model, string>;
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
    models: {
      WD: 'Names at most n words apart',
      STR: 'Dependency path and the words between',
      'STR-CT': 'STR with the top of the centering order',
      'STR-CS': 'STR with the path in the centering stack',
      FULL: 'Yukari’s own model, trained from scratch',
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
    models: {
      WD: '固有表現の間がn語以内',
      STR: '係り受けパスと間の単語',
      'STR-CT': 'STR＋センタリング順位の最上位',
      'STR-CS': 'STR＋センタリングスタック上のパス',
      FULL: 'Yukari独自のモデル（一から学習）',
    },
  },
});
