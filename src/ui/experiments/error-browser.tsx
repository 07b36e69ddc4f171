import { useCallback } from 'react';
import { type Cause, CAUSES, FAR_SENTENCES } from '../../evaluation/causes.ts';
import type { Mistake } from '../../evaluation/mistakes.ts';
import type { Model } from '../../evaluation/settings.ts';
import type { Table } from '../../evaluation/table.ts';
import type { StoredRun } from '../../storage/runs.ts';
import { callEngine } from '../engine/client.ts';
import { useTask } from '../engine/use-task.ts';
import { ExportableTable } from '../export/exportable.tsx';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Badge, Definitions, EmptyState, Problem } from '../kit/feedback.tsx';
import { Select } from '../kit/fields.tsx';
import { Card, Row } from '../kit/layout.tsx';
import { oneOf } from '../kit/use-address.ts';
import { Example } from './example.tsx';
import styles from './experiments.module.css';
import { PagedList } from './paged-list.tsx';
import { scoreText } from './threshold-text.ts';
import { useChoices } from './use-choices.ts';

const messages = defineMessages({
  en: {
    model: 'Errors of',
    rightIn: 'But right in',
    any: 'Any',
    kind: 'Kind',
    kinds: { any: 'Both', missed: 'Missed', wrong: 'Wrongly found' },
    cause: 'Cause',
    causes: { parallel: 'Parallel sentence', anaphora: 'Definite anaphora', far: 'Far pair', other: 'Other' },
    definitions: {
      parallel: 'One sentence holds several names of each type, or coordinates one of the two.',
      anaphora: 'A phrase such as 首相 or 彼女 stands for the first name in the sentence of the second.',
      far: `The names are ${FAR_SENTENCES} or more sentences apart.`,
      other: 'None of these.',
    },
    share: 'Share',
    table: (model: string, other?: string) =>
      `Errors of ${model}${other ? ` that ${other} gets right` : ''}, by cause`,
    note: 'Causes are inferred from the text by rule, and may be wrong.',
    list: 'Errors, worst first',
    none: 'No such errors',
    noneHint: 'Choose another model, kind or cause.',
  },
  ja: {
    model: '誤ったモデル',
    rightIn: '正解したモデル',
    any: '指定なし',
    kind: '誤りの種類',
    kinds: { any: '両方', missed: '見逃し', wrong: '誤検出' },
    cause: '原因',
    causes: { parallel: '並列文', anaphora: '定名詞句照応', far: '遠いペア', other: 'その他' },
    definitions: {
      parallel: '一つの文に各種類の固有表現が複数あるか、一方が並列されています。',
      anaphora: '後の固有表現の文で、「首相」「彼女」などが先の固有表現を指しています。',
      far: `固有表現どうしが${FAR_SENTENCES}文以上離れています。`,
      other: 'いずれにも当てはまりません。',
    },
    share: '割合',
    table: (model, other) => `${model}の誤り${other ? `のうち${other}が正解したもの` : ''}（原因別）`,
    note: '原因は本文から規則で推定したものです。',
    list: '誤り（大きい順）',
    none: '該当する誤りはありません',
    noneHint: 'モデル、種類、原因を変えてみてください。',
  },
});

const KINDS = ['any', 'missed', 'wrong'] as const;
const kindOf = ({ related }: Mistake) => (related ? 'missed' : 'wrong');

function causesTable(mistakes: readonly Mistake[], title: string, t: typeof messages.en): Table {
  function row(cause: Cause) {
    const own = mistakes.filter((mistake) => mistake.cause === cause);
    const missed = own.filter(({ related }) => related).length;
    return [t.causes[cause], missed, own.length - missed, { part: own.length, whole: mistakes.length }];
  }
  const columns = [t.cause, t.kinds.missed, t.kinds.wrong, t.share].map((label) => ({ label }));
  return { title, columns, rows: CAUSES.map(row), note: t.note };
}

const named = (models: readonly string[]) => Object.fromEntries(models.map((model) => [model, model]));

function useMistakes(runId: number, model: Model, rightIn?: Model) {
  const { unit, scope, thresholds } = useChoices();
  return useTask(
    useCallback(
      () =>
        callEngine((engine) =>
          engine.experiments.mistakes({ runId, unit, thresholds }, scope, model, rightIn),
        ),
      [runId, unit, thresholds, scope, model, rightIn],
    ),
  );
}

/** What a model gets wrong on held-out documents, grouped by the causes of the paper's section 3.3. */
export function ErrorBrowser({ run }: { run: StoredRun }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const { query, choose } = useChoices();
  const { models } = run.settings;
  const model = oneOf(models.toReversed(), query.get('model'));
  const others = models.filter((other) => other !== model);
  const rightIn = others.find((other) => other === query.get('right'));
  const kind = oneOf(KINDS, query.get('kind'));
  const cause = oneOf(['any', ...CAUSES], query.get('cause'));
  const filterBy = (key: string) => (value: string) => choose({ [key]: value, page: undefined });

  const { value: mistakes, error, pending, retry } = useMistakes(run.id, model, rightIn);
  const shown = mistakes?.filter(
    (mistake) => (kind === 'any' || kindOf(mistake) === kind) && (cause === 'any' || mistake.cause === cause),
  );

  return (
    <>
      <Row className={styles.filters}>
        <Select label={t.model} options={named(models)} value={model} onChange={filterBy('model')} />
        <Select<string>
          label={t.rightIn}
          options={{ any: t.any, ...named(others) }}
          value={rightIn ?? 'any'}
          onChange={filterBy('right')}
        />
        <Select label={t.kind} options={t.kinds} value={kind} onChange={filterBy('kind')} />
        <Select
          label={t.cause}
          options={{ any: t.any, ...t.causes }}
          value={cause}
          onChange={filterBy('cause')}
        />
      </Row>
      {error !== undefined && <Problem error={error} onRetry={retry} />}
      {mistakes && shown && (
        <div className={styles.browser} aria-busy={pending}>
          <Card>
            <ExportableTable table={causesTable(mistakes, t.table(model, rightIn), t)} />
            <Definitions entries={CAUSES.map((name) => [t.causes[name], t.definitions[name]])} />
          </Card>
          <Card>
            {shown.length === 0 ? (
              <EmptyState title={t.none}>{t.noneHint}</EmptyState>
            ) : (
              <PagedList
                label={t.list}
                items={shown}
                keyOf={({ documentId, from, to }) => `${documentId} ${from} ${to}`}
              >
                {(mistake) => (
                  <Example {...mistake}>
                    <Badge tone={mistake.related ? 'accent' : 'danger'}>{t.kinds[kindOf(mistake)]}</Badge>
                    <small>
                      {t.causes[mistake.cause]} · {scoreText(model, mistake.score, language)}
                    </small>
                  </Example>
                )}
              </PagedList>
            )}
          </Card>
        </div>
      )}
    </>
  );
}
