import { useCallback, useEffect, useEffectEvent, useMemo, useState } from 'react';
import {
  comparisonTable,
  differencesTable,
  intervalsTable,
  pairsTable,
  resultsTable,
} from '../../evaluation/paper-tables.ts';
import { recounted, type Result } from '../../evaluation/results.ts';
import { viewOf } from '../../evaluation/run.ts';
import type { Model } from '../../evaluation/settings.ts';
import type { RunSummary, StoredRun } from '../../storage/runs.ts';
import { callEngine } from '../engine/client.ts';
import { useTask } from '../engine/use-task.ts';
import { ExportableTable } from '../export/exportable.tsx';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Problem, Progress } from '../kit/feedback.tsx';
import { Checkbox } from '../kit/fields.tsx';
import { Panel } from '../kit/layout.tsx';
import { CurveFigure } from './curve-figure.tsx';
import styles from './experiments.module.css';
import { shared } from './messages.ts';
import { ThresholdPanel } from './threshold-panel.tsx';
import { useChoices } from './use-choices.ts';

const messages = defineMessages({
  en: {
    counting: 'Counting',
    published: 'The paper’s points',
    growing: 'The folds so far',
    provisional:
      'Each model is counted on the folds that it has reached, so the figures move until the last fold ends. The run goes on if you leave this screen.',
    stop: 'Stop comparing',
  },
  ja: {
    counting: '集計中',
    published: '論文の値を重ねる',
    growing: '途中経過',
    provisional:
      '各モデルを学習の進んだ分割だけで集計しているため、最後の分割が終わるまで値は変わります。ほかの画面に移っても実験は続きます。',
    stop: '比較をやめる',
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
        <div className={styles.card}>
          <CurveFigure results={results} scope={scope} />
        </div>
        <Panel title={t.growing}>
          <small>{t.provisional}</small>
          <ModelKey models={results.map(({ model }) => model)} className={styles.definitions} />
        </Panel>
      </div>
      {results.length > 0 && (
        <div className={styles.card}>
          <ExportableTable table={resultsTable(results, unit, language)} />
        </div>
      )}
    </>
  );
}

function ModelKey({ models, className = styles.key }: { models: readonly Model[]; className?: string }) {
  const t = useMessages(shared);
  return (
    <dl className={className}>
      {models.map((model) => (
        <div key={model}>
          <dt>{model}</dt>
          <dd>{t.models[model]}</dd>
        </div>
      ))}
    </dl>
  );
}

function useResults(runId: number | undefined) {
  const { unit } = useChoices();
  return useTask(
    useCallback(
      async () =>
        runId === undefined ? undefined : callEngine((engine) => engine.experiments.results({ runId, unit })),
      [runId, unit],
    ),
  );
}

/** A threshold goes into the address, and so to the bootstrap, once it has rested this long. */
const SETTLE_MS = 250;

/** The thresholds of the address, with the one that is being moved. */
function useMovingThresholds() {
  const { choose, thresholds } = useChoices();
  const [moving, setMoving] = useState<{ model: Model; threshold: number }>();
  if (moving && thresholds[moving.model] === moving.threshold) setMoving(undefined);

  const settle = useEffectEvent(
    () => moving && choose({ [moving.model]: moving.threshold }, { replace: true }),
  );
  useEffect(() => {
    const timer = setTimeout(settle, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [moving]);

  return {
    thresholds: moving ? { ...thresholds, [moving.model]: moving.threshold } : thresholds,
    move: (model: Model, threshold: number) => setMoving({ model, threshold }),
  };
}

export function KeptResults({ run, runs }: { run: StoredRun; runs: RunSummary[] }) {
  const t = useMessages(messages);
  const runName = useMessages(shared).run;
  const language = useLanguage();
  const { query, choose, unit, scope } = useChoices();
  const { thresholds, move } = useMovingThresholds();
  const [chosenModel, setChosenModel] = useState<Model>();
  const view = useMemo(() => viewOf(run.pairs, unit), [run, unit]);
  const shares = useMemo(() => pairsTable(view.items, unit, language), [view, unit, language]);

  const kept = useResults(run.id);
  const otherId = runs.find(({ id }) => id !== run.id && `${id}` === query.get('compare'))?.id;
  const otherResults = useResults(otherId).value;
  const other = otherId && otherResults ? { name: runName(otherId), results: otherResults } : undefined;

  if (kept.error) return <Problem error={kept.error} onRetry={kept.retry} />;
  if (!kept.value) return <Progress label={t.counting} />;
  const results = kept.value.map((result) => recounted(result, run, view, thresholds[result.model]));
  const chosen = results.find(({ model }) => model === chosenModel) ?? results[results.length - 1];
  const published = query.has('paper');

  function onMove(model: Model, threshold: number) {
    setChosenModel(model);
    move(model, threshold);
  }

  return (
    <>
      <div className={styles.bench}>
        <div className={styles.card}>
          <CurveFigure
            {...{ results, scope, published, other, onMove }}
            chosen={chosen.model}
            actions={
              <Checkbox checked={published} onChange={(on) => choose({ paper: on ? 1 : undefined })}>
                {t.published}
              </Checkbox>
            }
          />
        </div>
        <div className={styles.side}>
          <ThresholdPanel {...{ results, chosen, onMove }} onChoose={setChosenModel} />
          <div className={styles.card}>
            <ExportableTable table={shares} />
          </div>
        </div>
      </div>
      <div className={styles.card} aria-busy={kept.pending}>
        <ExportableTable table={resultsTable(results, unit, language)} />
        <ModelKey models={results.map(({ model }) => model)} />
      </div>
      {other && (
        <div className={styles.card}>
          <ExportableTable
            table={comparisonTable({ name: runName(run.id), results }, other, scope, language)}
            actions={
              <Button tone="quiet" onClick={() => choose({ compare: undefined })}>
                {t.stop}
              </Button>
            }
          />
        </div>
      )}
      <BootstrapTables runId={run.id} results={results} />
    </>
  );
}

function BootstrapTables({ runId, results }: { runId: number; results: Result[] }) {
  const language = useLanguage();
  const { unit, scope, thresholds } = useChoices();
  const { value, error, pending, retry } = useTask(
    useCallback(
      () => callEngine((engine) => engine.experiments.significance({ runId, unit, thresholds }, scope)),
      [runId, unit, thresholds, scope],
    ),
  );
  if (error) return <Problem error={error} onRetry={retry} />;
  if (!value) return null;
  const tables = [intervalsTable(results, value, scope, language), differencesTable(value, scope, language)];
  return (
    <div className={styles.bench} aria-busy={pending}>
      {tables
        .filter(({ rows }) => rows.length > 0)
        .map((table, index) => (
          <div key={index} className={styles.card}>
            <ExportableTable table={table} />
          </div>
        ))}
    </div>
  );
}
