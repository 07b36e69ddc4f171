import { useLiveQuery } from 'dexie-react-hooks';
import { byScope } from '../../evaluation/counts.ts';
import { DEFAULT_EXPERIMENT, type ExperimentSettings, MODELS } from '../../evaluation/settings.ts';
import { SCOPE_NAMES } from '../../evaluation/terms.ts';
import { getRun, listRuns, type RunSummary, type StoredRun } from '../../storage/runs.ts';
import { countProgress } from '../../storage/summaries.ts';
import { JobProgressBar } from '../engine/job-status.tsx';
import { counted, defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { LinkButton } from '../kit/button.tsx';
import { EmptyState, Notice, Problem } from '../kit/feedback.tsx';
import { Segmented, Tabs } from '../kit/fields.tsx';
import { Card, Column, Page, Row } from '../kit/layout.tsx';
import { oneOf } from '../kit/use-address.ts';
import { useCorpus } from '../shell/use-corpus.ts';
import { ErrorBrowser } from './error-browser.tsx';
import styles from './experiments.module.css';
import { GrowingResults } from './growing-results.tsx';
import { KeptResults } from './kept-results.tsx';
import { shared } from './messages.ts';
import { ModelKey } from './model-key.tsx';
import { RuleBrowser } from './rule-browser.tsx';
import { RunList } from './run-list.tsx';
import { startExperiment, useExperiments } from './running.ts';
import { SettingsForm } from './settings-form.tsx';
import { DEFAULT_THRESHOLDS, useChoices } from './use-choices.ts';
import { useDoneState } from './use-following.ts';

const messages = defineMessages({
  en: {
    title: 'Experiments',
    lead: 'The paper’s experiment on this corpus. Each done document is scored by models that never saw it.',
    ready: (done: number) => `${counted(done, 'document')} to cross-validate`,
    readyHint: 'Run the experiment to compare these models, as in the paper’s Table 2 and Figure 3.',
    tooFew: 'Label at least two documents first',
    tooFewHint:
      'Only documents that are marked done count, because only there does “not marked” mean “unrelated”.',
    annotate: 'Annotate',
    parts: 'Parts of the run',
    tabs: { results: 'Results', errors: 'Errors', rules: 'Rules', runs: 'Kept runs' },
    unit: 'Count',
    units: { mention: 'By mention pair', entity: 'By entity pair' },
    scope: 'Pairs',
    basis: (documents: number, folds: number) =>
      `${counted(documents, 'document')} with pairs, ${folds} folds`,
    stale:
      'The done documents have changed since this run. Run the experiment again to measure them as they are now.',
  },
  ja: {
    title: '実験',
    lead: '論文の実験をこのコーパスで行います。完了した各文書を、その文書を学習していないモデルで評価します。',
    ready: (done) => `${done.toLocaleString('ja')}件の文書で交差検証できます`,
    readyHint: '実験を実行すると、論文の表2・図3と同じ形で次のモデルを比較できます。',
    tooFew: 'まず2件以上の文書を判定してください',
    tooFewHint:
      '評価に使うのは完了した文書だけです。完了して初めて、未判定のペアを「関係なし」とみなせるためです。',
    annotate: 'ラベル付けへ',
    parts: '実行結果の内容',
    tabs: { results: '結果', errors: '誤り', rules: '規則', runs: '実行履歴' },
    unit: '集計単位',
    units: { mention: '言及ペア単位', entity: '実体ペア単位' },
    scope: '対象のペア',
    basis: (documents, folds) => `ペアのある文書${documents.toLocaleString('ja')}件・${folds}分割`,
    stale:
      'この実行の後に、完了した文書が変更されています。現在の状態を測るには、もう一度実験を実行してください。',
  },
});

const TABS = ['results', 'errors', 'rules', 'runs'] as const;

export function ExperimentsScreen() {
  const { id: corpusId } = useCorpus();
  const t = useMessages(messages);
  const { query, choose, unit } = useChoices();
  const { running, error } = useExperiments((all) => all[corpusId]) ?? {};
  const runs = useLiveQuery(() => listRuns(corpusId), [corpusId]);
  const chosen = runs?.find(({ id }) => `${id}` === query.get('run')) ?? runs?.at(0);
  const run = useLiveQuery(async () => chosen && getRun(chosen.id), [chosen?.id]);

  function start(settings: ExperimentSettings) {
    choose({ ...DEFAULT_THRESHOLDS, run: undefined, tab: undefined });
    void startExperiment(corpusId, settings, unit);
  }

  if (!runs) return null;
  // A small corpus fills fewer folds than were asked for, and may have grown since.
  const folds =
    chosen && chosen.settings.folds < chosen.documents ? chosen.settings.folds : DEFAULT_EXPERIMENT.folds;
  return (
    <Page title={t.title} lead={t.lead}>
      <SettingsForm
        initial={{ ...DEFAULT_EXPERIMENT, ...chosen?.settings, folds }}
        isRunning={Boolean(running)}
        onRun={start}
      />
      {error !== undefined && <Problem error={error} />}
      {running && (
        <>
          <div className={styles.running}>
            <JobProgressBar detailed progress={running.progress} onCancel={running.cancel} />
          </div>
          <GrowingResults results={running.progress.interim ?? []} />
        </>
      )}
      {!running && run && run.id === chosen?.id && <KeptRun key={run.id} run={run} runs={runs} />}
      {!running && runs.length === 0 && <FirstStep corpusId={corpusId} />}
    </Page>
  );
}

function FirstStep({ corpusId }: { corpusId: number }) {
  const t = useMessages(messages);
  const progress = useLiveQuery(() => countProgress(corpusId), [corpusId]);
  if (!progress) return null;
  if (progress.done >= 2) {
    return (
      <div className={styles.firstStep}>
        <EmptyState title={t.ready(progress.done)}>{t.readyHint}</EmptyState>
        <Card>
          <ModelKey models={MODELS} />
        </Card>
      </div>
    );
  }
  return (
    <EmptyState title={t.tooFew} actions={<LinkButton to={`/annotate/${corpusId}`}>{t.annotate}</LinkButton>}>
      {t.tooFewHint}
    </EmptyState>
  );
}

function KeptRun({ run, runs }: { run: StoredRun; runs: RunSummary[] }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const name = useMessages(shared).run(run.id);
  const { query, choose, unit, scope } = useChoices();
  const state = useDoneState(run.corpusId);
  const tab = oneOf(TABS, query.get('tab'));

  return (
    <Tabs label={t.parts} options={t.tabs} value={tab} onChange={(tab) => choose({ tab, page: undefined })}>
      <Column>
        {state !== undefined && state !== run.state && tab !== 'runs' && <Notice>{t.stale}</Notice>}
        {(tab === 'results' || tab === 'errors') && (
          <Row className={styles.toolbar}>
            <Segmented
              label={t.unit}
              options={t.units}
              value={unit}
              onChange={(by) => choose({ by, page: undefined })}
            />
            <Segmented
              label={t.scope}
              options={byScope((scope) => SCOPE_NAMES[scope][language])}
              value={scope}
              onChange={(scope) => choose({ scope, page: undefined })}
            />
            <small>
              {name} · {t.basis(run.documents.length, run.settings.folds)}
            </small>
          </Row>
        )}
        {tab === 'results' && <KeptResults run={run} runs={runs} />}
        {tab === 'errors' && <ErrorBrowser run={run} />}
        {tab === 'rules' && <RuleBrowser run={run} />}
        {tab === 'runs' && <RunList runs={runs} shown={run.id} state={state} />}
      </Column>
    </Tabs>
  );
}
