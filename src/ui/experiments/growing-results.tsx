import { resultsTable } from '../../evaluation/paper-tables.ts';
import type { Result } from '../../evaluation/results.ts';
import { ExportableTable } from '../export/exportable.tsx';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Card, Panel } from '../kit/layout.tsx';
import { CurveFigure } from './curve-figure.tsx';
import styles from './experiments.module.css';
import { ModelKey } from './model-key.tsx';
import { useChoices } from './use-choices.ts';

const messages = defineMessages({
  en: {
    growing: 'The folds so far',
    provisional:
      'Each model is counted on the folds that it has reached, so the figures move until the last fold ends. The run goes on if you leave this screen.',
  },
  ja: {
    growing: '途中経過',
    provisional:
      '各モデルを学習の進んだ分割だけで集計しているため、最後の分割が終わるまで値は変わります。ほかの画面に移っても実験は続きます。',
  },
});

/** Figure 3 and Table 2 while the folds come in. */
export function GrowingResults({ results }: { results: Result[] }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const { unit, scope } = useChoices();
  return (
    <>
      <div className={styles.bench}>
        <Card>
          <CurveFigure results={results} scope={scope} />
        </Card>
        <Panel title={t.growing}>
          <small>{t.provisional}</small>
          <ModelKey models={results.map(({ model }) => model)} />
        </Panel>
      </div>
      {results.length > 0 && (
        <Card>
          <ExportableTable table={resultsTable(results, unit, language)} />
        </Card>
      )}
    </>
  );
}
