import { RESAMPLES } from './bootstrap.ts';
import { countAt, f1, type Items, type Scope, SCOPES } from './counts.ts';
import type { Result } from './results.ts';
import type { Unit } from './run.ts';
import type { Estimate, Significance } from './significance.ts';
import type { Table } from './table.ts';
import { type Language, SCOPE_NAMES, TERMS, UNIT_NAMES } from './terms.ts';

/** The paper's Table 1. */
export function pairsTable(items: Items, unit: Unit, language: Language): Table {
  const everything = countAt(items, new Float32Array(items.doc.length), 0);
  return {
    title: {
      en: `Table 1: Percent of related pairs, ${UNIT_NAMES[unit].en}`,
      ja: `表1：関係のあるペアの割合（${UNIT_NAMES[unit].ja}）`,
    }[language],
    columns: [
      { label: { en: 'Type', ja: '種類' }[language] },
      { label: { en: 'Related pairs', ja: '関係ありのペア' }[language] },
    ],
    rows: (['intra', 'inter', 'total'] as const).map((scope) => [
      SCOPE_NAMES[scope][language],
      { part: everything[scope].gold, whole: everything[scope].found },
    ]),
  };
}

/** The paper's Table 2, with F1 added. */
export function resultsTable(results: readonly Result[], unit: Unit, language: Language): Table {
  const labels = [TERMS.precision[language], TERMS.recall[language], 'F1'];
  return {
    title: {
      en: `Table 2: Results for relation detection, ${UNIT_NAMES[unit].en}`,
      ja: `表2：関係検出の結果（${UNIT_NAMES[unit].ja}）`,
    }[language],
    columns: [
      { label: TERMS.model[language] },
      ...SCOPES.flatMap((scope) =>
        labels.map((label) => ({ label, group: SCOPE_NAMES[scope][language], digits: 1 })),
      ),
    ],
    rows: results.map(({ name, counts }) => [
      name,
      ...SCOPES.flatMap((scope) => {
        const { right, found, gold } = counts[scope];
        return [{ part: right, whole: found }, { part: right, whole: gold }, 100 * f1(counts[scope])];
      }),
    ]),
  };
}

const estimateCells = ({ value, interval }: Estimate): number[] =>
  [value, ...interval].map((share) => 100 * share);

function estimateColumns(group: string, language: Language) {
  const labels = { en: ['Value', 'Low', 'High'], ja: ['値', '下限', '上限'] }[language];
  return labels.map((label) => ({ label, group, digits: 1 }));
}

export function intervalsTable(
  results: readonly Result[],
  { models }: Significance,
  scope: Scope,
  language: Language,
): Table {
  const { en, ja } = SCOPE_NAMES[scope];
  return {
    title: { en: `95% intervals and average precision, ${en}`, ja: `95%信頼区間と平均適合率 ${ja}` }[
      language
    ],
    columns: [
      { label: TERMS.model[language] },
      ...[TERMS.precision[language], TERMS.recall[language], 'F1'].flatMap((group) =>
        estimateColumns(group, language),
      ),
      { label: TERMS.averagePrecision[language], digits: 1 },
    ],
    rows: models.map((model, index) => [
      model.name,
      ...[model.precision, model.recall, model.f1].flatMap(estimateCells),
      100 * results[index].curves[scope].averagePrecision,
    ]),
    note: {
      en: `Percentile bootstrap over documents, ${RESAMPLES} resamples.`,
      ja: `文書単位のブートストラップ（${RESAMPLES}回）によるパーセンタイル区間です。`,
    }[language],
  };
}

export function differencesTable({ differences }: Significance, scope: Scope, language: Language): Table {
  const { en, ja } = SCOPE_NAMES[scope];
  return {
    title: { en: `Paired tests between models, ${en}`, ja: `モデル間の対応のある検定 ${ja}` }[language],
    columns: [
      { label: TERMS.model[language] },
      { label: { en: 'Against', ja: '比較対象' }[language] },
      ...estimateColumns({ en: 'Difference in F1', ja: 'F1の差' }[language], language),
      { label: 'p', digits: 3 },
    ],
    rows: differences.map((difference) => [
      difference.name,
      difference.against,
      ...estimateCells(difference),
      difference.p,
    ]),
    note: {
      en: 'Two-sided paired bootstrap over documents, not corrected for multiple tests.',
      ja: '文書単位の対応のあるブートストラップ（両側）です。多重比較の補正はしていません。',
    }[language],
  };
}

export interface NamedResults {
  name: string;
  results: readonly Result[];
}

/** F1 and average precision of the models that two runs share. */
export function comparisonTable(
  first: NamedResults,
  second: NamedResults,
  scope: Scope,
  language: Language,
): Table {
  const { en, ja } = SCOPE_NAMES[scope];
  const labels = [first.name, second.name, { en: 'Difference', ja: '差' }[language]];
  const measures = [
    (result: Result) => 100 * f1(result.counts[scope]),
    (result: Result) => 100 * result.curves[scope].averagePrecision,
  ];
  return {
    title: { en: `Two runs compared, ${en}`, ja: `実行結果の比較 ${ja}` }[language],
    columns: [
      { label: TERMS.model[language] },
      ...['F1', TERMS.averagePrecision[language]].flatMap((group) =>
        labels.map((label) => ({ label, group, digits: 1 })),
      ),
    ],
    rows: first.results.flatMap((result) => {
      const other = second.results.find(({ model }) => model === result.model);
      if (!other) return [];
      const cells = measures.flatMap((measure) => [
        measure(result),
        measure(other),
        measure(result) - measure(other),
      ]);
      return [[result.name === other.name ? result.name : result.model, ...cells]];
    }),
  };
}
