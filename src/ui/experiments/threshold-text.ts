import type { Model } from '../../evaluation/settings.ts';
import type { Language } from '../i18n/messages.ts';

/** A score in its model's own measure: words for WD, a probability for FULL, and else BACT's margin. */
export function scoreText(model: Model, score: number, language: Language, relation = ''): string {
  if (model === 'WD') {
    return { en: `distance ${relation && '≤ '}${-score}`, ja: `距離 ${relation && '≤ '}${-score}` }[language];
  }
  if (model === 'FULL')
    return `${{ en: 'probability', ja: '確率' }[language]} ${relation}${score.toFixed(3)}`;
  return `${{ en: 'margin', ja: 'マージン' }[language]} ${relation}${score.toFixed(4).replace('-', '−')}`;
}

export const thresholdText = (model: Model, threshold: number, language: Language): string =>
  scoreText(model, threshold, language, '≥ ');
