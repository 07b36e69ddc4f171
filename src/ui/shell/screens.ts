import { defineMessages } from '../i18n/messages.ts';

/** The screens that work on one corpus, at `/screen/corpusId`. */
export const CORPUS_SCREENS = ['annotate', 'review', 'centering', 'experiments', 'network'] as const;

export const screenNames = defineMessages({
  en: {
    analyze: 'Analyze',
    corpora: 'Corpora',
    annotate: 'Annotate',
    review: 'Review',
    centering: 'Centering',
    experiments: 'Experiments',
    network: 'Network',
  },
  ja: {
    analyze: '解析',
    corpora: 'コーパス',
    annotate: 'ラベル付け',
    review: 'レビュー',
    centering: 'センタリング',
    experiments: '実験',
    network: 'ネットワーク',
  },
});
