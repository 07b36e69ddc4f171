import { useCallback, useState } from 'react';
import type { CenteringRules } from '../../centering/rules.ts';
import { f1, SCOPES } from '../../evaluation/counts.ts';
import type { RuleComparison } from '../../evaluation/significance.ts';
import type { Table } from '../../evaluation/table.ts';
import { SCOPE_NAMES, TERMS } from '../../evaluation/terms.ts';
import { callEngine } from '../engine/client.ts';
import { JobStatus } from '../engine/job-status.tsx';
import { useJob, type Job } from '../engine/use-job.ts';
import { ExportableTable } from '../export/exportable.tsx';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Panel } from '../kit/layout.tsx';
import { useCorpus } from '../shell/use-corpus.ts';

const messages = defineMessages({
  en: {
    title: 'Effect on the models',
    run: 'Cross-validate',
    about: 'Trains STR-CT and STR-CS on the done documents, under both sets of rules and on the same folds.',
    table: 'Cross-validated F1, by mention pair',
    columns: ['Pairs', 'The paper’s', 'Your variant', 'Change', '95% interval', 'p'],
  },
  ja: {
    title: 'モデルへの影響',
    run: '交差検証する',
    about: '完了済みの文書を使い、同じ分割のもとで両方の規則による STR-CT と STR-CS を学習します。',
    table: '交差検証による F1（言及ペア単位）',
    columns: ['対象', '論文の規則', '変更した規則', '差', '95%信頼区間', 'p'],
  },
});

export function F1Change({ rules }: { rules: CenteringRules }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const { id } = useCorpus();
  const [isStarted, setIsStarted] = useState(false);
  const compare = useCallback<Job<RuleComparison[]>>(
    (onProgress, signal) =>
      callEngine((engine) => engine.experiments.compareRules(id, rules, onProgress, signal)),
    [id, rules],
  );
  const job = useJob(isStarted ? compare : undefined);

  const tableOf = (comparisons: RuleComparison[]): Table => ({
    title: t.table,
    columns: [TERMS.model[language], ...t.columns].map((label) => ({ label, digits: label === 'p' ? 3 : 1 })),
    rows: comparisons.flatMap(({ model, scopes }) =>
      SCOPES.map((scope) => {
        const { baseline, variant, difference } = scopes[scope];
        const interval = difference.interval.map((bound) => (100 * bound).toFixed(1)).join(', ');
        return [
          model,
          SCOPE_NAMES[scope][language],
          100 * f1(baseline),
          100 * f1(variant),
          100 * difference.value,
          `[${interval}]`,
          difference.p,
        ];
      }),
    ),
  });

  const start = !isStarted && (
    <Button tone="primary" onClick={() => setIsStarted(true)}>
      {t.run}
    </Button>
  );
  return (
    <Panel title={t.title} actions={start}>
      {job.value ? <ExportableTable table={tableOf(job.value)} /> : <p>{t.about}</p>}
      <JobStatus job={job} />
    </Panel>
  );
}
