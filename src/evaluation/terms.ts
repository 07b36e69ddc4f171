import type { Localized } from '../corpus/input-error.ts';
import type { Scope } from './counts.ts';
import type { Unit } from './run.ts';

export type Language = keyof Localized;

/** The words that the tables, the figures and the screen share. */
export const TERMS = {
  model: { en: 'Model', ja: 'モデル' },
  precision: { en: 'Precision', ja: '適合率' },
  recall: { en: 'Recall', ja: '再現率' },
  averagePrecision: { en: 'Average precision', ja: '平均適合率' },
} satisfies Record<string, Localized>;

export const SCOPE_NAMES: Record<Scope, Localized> = {
  total: { en: '(A)+(B) Total', ja: '(A)+(B) 全体' },
  intra: { en: '(A) Intra-sentential', ja: '(A) 文内' },
  inter: { en: '(B) Inter-sentential', ja: '(B) 文間' },
};

export const UNIT_NAMES: Record<Unit, Localized> = {
  mention: { en: 'by mention pair', ja: '言及ペア単位' },
  entity: { en: 'by entity pair', ja: '実体ペア単位' },
};
