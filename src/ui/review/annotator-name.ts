import { ADJUDICATED, MODEL_LABELLED } from '../../corpus/labels.ts';
import { IMPORTED } from '../../formats/draft.ts';
import { useLanguage } from '../i18n/messages.ts';

const RESERVED = new Map([
  [ADJUDICATED, { en: 'Adjudicated', ja: '裁定済み' }],
  [MODEL_LABELLED, { en: 'Model-labelled', ja: 'モデルによるラベル' }],
  [IMPORTED, { en: 'Imported', ja: '取り込んだラベル' }],
]);

/** An annotator as shown: the reserved names are worded in the user's language. */
export function useAnnotatorName(): (annotator: string) => string {
  const language = useLanguage();
  return (annotator) => RESERVED.get(annotator)?.[language] ?? annotator;
}
