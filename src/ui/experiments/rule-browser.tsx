import { useCallback, useRef, useState } from 'react';
import type { LearnedRule } from '../../evaluation/rules.ts';
import { percentOf, type Table } from '../../evaluation/table.ts';
import { TERMS } from '../../evaluation/terms.ts';
import type { FeatureSet } from '../../relations/features/feature-sets.ts';
import type { StoredRun } from '../../storage/runs.ts';
import { callEngine } from '../engine/client.ts';
import { JobProgressBar } from '../engine/job-status.tsx';
import { type Job, useJob } from '../engine/use-job.ts';
import { FigureExport, TableExport } from '../export/export-menus.tsx';
import { PatternFigure } from '../figures/pattern-figure.tsx';
import { counted, defineMessages, type Language, useLanguage, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Weight } from '../inspector/weight.tsx';
import { Button } from '../kit/button.tsx';
import { Badge, EmptyState, Problem } from '../kit/feedback.tsx';
import { Field, Select } from '../kit/fields.tsx';
import { Panel, Row } from '../kit/layout.tsx';
import { oneOf } from '../kit/use-address.ts';
import { Example } from './example.tsx';
import styles from './experiments.module.css';
import { PagedList } from './paged-list.tsx';
import { useChoices } from './use-choices.ts';

const messages = defineMessages({
  en: {
    title: (model: string) => `Rules of ${model}`,
    basis: (count: number) =>
      `${counted(count, 'rule')}, strongest first, learned from all the done documents with this run’s settings. A pair’s score adds up the weights of the rules that it matches.`,
    vote: 'Votes for',
    votes: { any: 'Either', for: 'Related', against: 'Unrelated' },
    search: 'Search the rules',
    columns: ['Rule', 'Weight', 'Related among its pairs'],
    matches: (matched: number, percent: string) =>
      `Matches ${counted(matched, 'pair')}, ${percent}% of them related`,
    examples: 'Examples',
    none: 'No such rules',
    noneHint: 'Change the search, or choose another model.',
    noModel: 'WD learns no rules',
    noModelHint: 'Run the experiment with one of the other models.',
    resume: 'Learn the rules',
  },
  ja: {
    title: (model) => `${model}の規則`,
    basis: (count) =>
      `この実行の設定で、完了した全文書から学習した${count}個の規則を強い順に示します。ペアのスコアは、当てはまる規則の重みの合計で決まります。`,
    vote: '規則の向き',
    votes: { any: '両方', for: '関係あり', against: '関係なし' },
    search: '規則を検索',
    columns: ['規則', '重み', '該当ペア中の関係あり'],
    matches: (matched, percent) =>
      `該当するペアは${matched.toLocaleString('ja')}件、うち${percent}%が関係あり`,
    examples: '例',
    none: '該当する規則はありません',
    noneHint: '検索語かモデルを変えてみてください。',
    noModel: 'WDは規則を学習しません',
    noModelHint: 'ほかのモデルを選んで実験を実行してください。',
    resume: '規則を学習',
  },
});

const VOTES = ['any', 'for', 'against'] as const;
const voteOf = ({ weight }: LearnedRule) => (weight > 0 ? 'for' : 'against');

export function RuleBrowser({ run }: { run: StoredRun }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const { query, choose } = useChoices();
  const [search, setSearch] = useState(query.get('find') ?? '');
  const models = run.settings.models.filter((model) => model !== 'WD');
  if (models.length === 0) return <EmptyState title={t.noModel}>{t.noModelHint}</EmptyState>;
  const model = oneOf(models.toReversed(), query.get('model'));
  const vote = oneOf(VOTES, query.get('vote'));

  function find(words: string) {
    setSearch(words);
    choose({ find: words || undefined, page: undefined }, { replace: true });
  }
  const isWanted = (rule: LearnedRule) =>
    (vote === 'any' || voteOf(rule) === vote) &&
    rule.wording[language].toLowerCase().includes(search.trim().toLowerCase());

  return (
    <>
      <Row className={styles.filters}>
        <Select
          label={TERMS.model[language]}
          options={Object.fromEntries(models.map((name) => [name, name]))}
          value={model}
          onChange={(model) => choose({ model, page: undefined })}
        />
        <Select
          label={t.vote}
          options={t.votes}
          value={vote}
          onChange={(vote) => choose({ vote, page: undefined })}
        />
        <Field label={t.search}>
          <input type="search" value={search} onChange={(event) => find(event.target.value)} />
        </Field>
      </Row>
      <Rules key={model} run={run} model={model} isWanted={isWanted} />
    </>
  );
}

function rulesTable(rules: readonly LearnedRule[], title: string, language: Language): Table {
  return {
    title,
    columns: messages[language].columns.map((label) => ({ label, digits: 5 })),
    rows: rules.map(({ wording, weight, related, matched }) => [
      wording[language],
      weight,
      { part: related, whole: matched },
    ]),
  };
}

function Rules({
  run,
  model,
  isWanted,
}: {
  run: StoredRun;
  model: FeatureSet;
  isWanted: (rule: LearnedRule) => boolean;
}) {
  const t = useMessages(messages);
  const language = useLanguage();
  const { corpusId, settings } = run;
  const job = useJob(
    useCallback<Job<LearnedRule[]>>(
      (onProgress, signal) =>
        callEngine((engine) => engine.experiments.rules(corpusId, settings, model, onProgress, signal)),
      [corpusId, settings, model],
    ),
  );
  if (job.error) return <Problem error={job.error} onRetry={job.restart} />;
  if (job.progress) return <JobProgressBar progress={job.progress} onCancel={job.cancel} />;
  if (!job.value) {
    return (
      <Row>
        <Button onClick={job.restart}>{t.resume}</Button>
      </Row>
    );
  }

  const title = t.title(model);
  const shown = job.value.filter(isWanted);
  return (
    <Panel
      title={title}
      actions={<TableExport title={title} table={() => rulesTable(shown, title, language)} />}
    >
      <small>{t.basis(job.value.length)}</small>
      {shown.length === 0 ? (
        <EmptyState title={t.none}>{t.noneHint}</EmptyState>
      ) : (
        <PagedList label={title} items={shown} keyOf={({ pattern }) => JSON.stringify(pattern)}>
          {(rule) => <RuleEntry rule={rule} />}
        </PagedList>
      )}
    </Panel>
  );
}

function RuleEntry({ rule }: { rule: LearnedRule }) {
  const t = useMessages(messages);
  const { verdict } = useMessages(terms);
  const wording = useMessages(rule.wording);
  const figure = useRef<HTMLDivElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className={styles.rule}>
      <Weight value={rule.weight} />
      <div>
        <p>{wording}</p>
        <small>{t.matches(rule.matched, percentOf({ part: rule.related, whole: rule.matched }))}</small>
        <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
          <summary>{t.examples}</summary>
          {isOpen &&
            rule.examples.map((example, index) => (
              <Example key={index} {...example}>
                <Badge tone={example.related ? 'accent' : undefined}>
                  {example.related ? verdict.related : verdict.unrelated}
                </Badge>
              </Example>
            ))}
        </details>
      </div>
      <div ref={figure} className={styles.pattern}>
        <PatternFigure pattern={rule.pattern} />
        <FigureExport title={wording} figure={figure} />
      </div>
    </div>
  );
}
