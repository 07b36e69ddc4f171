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
import { Card, Column } from '../kit/layout.tsx';
import { CurveFigure } from './curve-figure.tsx';
import styles from './experiments.module.css';
import { shared } from './messages.ts';
import { ModelKey } from './model-key.tsx';
import { ThresholdPanel } from './threshold-panel.tsx';
import { useChoices } from './use-choices.ts';

const messages = defineMessages({
  en: {
    counting: 'Counting',
    published: 'The paper’s points',
    stop: 'Stop comparing',
  },
  ja: {
    counting: '集計中',
    published: '論文の値を重ねる',
    stop: '比較をやめる',
  },
});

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
        <Card>
          <CurveFigure
            {...{ results, scope, published, other, onMove }}
            chosen={chosen.model}
            actions={
              <Checkbox checked={published} onChange={(on) => choose({ paper: on ? 1 : undefined })}>
                {t.published}
              </Checkbox>
            }
          />
        </Card>
        <Column>
          <ThresholdPanel {...{ results, chosen, onMove }} onChoose={setChosenModel} />
          <Card>
            <ExportableTable table={shares} />
          </Card>
        </Column>
      </div>
      <Card aria-busy={kept.pending}>
        <ExportableTable table={resultsTable(results, unit, language)} />
        <ModelKey inline models={results.map(({ model }) => model)} />
      </Card>
      {other && (
        <Card>
          <ExportableTable
            table={comparisonTable({ name: runName(run.id), results }, other, scope, language)}
            actions={
              <Button tone="quiet" onClick={() => choose({ compare: undefined })}>
                {t.stop}
              </Button>
            }
          />
        </Card>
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
          <Card key={index}>
            <ExportableTable table={table} />
          </Card>
        ))}
    </div>
  );
}
