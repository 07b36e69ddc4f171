import { ADJUDICATED, MODEL_LABELLED } from '../../corpus/labels.ts';
import { useLanguage } from '../i18n/messages.ts';

const RESERVED = new Map([
  [ADJUDICATED, { en: 'Adjudicated', ja: '裁定済み' }],
  [MODEL_LABELLED, { en: 'Model-labelled', ja: 'モデルによるラベル' }],
]);

/** An annotator as shown: the two reserved names are worded in the user's language. */
export function useAnnotatorName(): (annotator: string) => string {
  const language = useLanguage();
  return (annotator) => RESERVED.get(annotator)?.[language] ?? annotator;
}
