import { kappa, positiveF1 } from '../../corpus/agreement.ts';
import type { Table } from '../../evaluation/table.ts';
import type { Team } from '../../worker/review.ts';
import { defineMessages, type Language } from '../i18n/messages.ts';

const messages = defineMessages({
  en: {
    agreement: 'Agreement',
    first: 'Annotator A',
    second: 'Annotator B',
    documents: 'Documents',
    related: 'Pairs called related by',
    both: 'Both',
    onlyFirst: 'A only',
    onlySecond: 'B only',
    neither: 'Neither',
    f1: 'F1 on positives',
    kappa: 'Cohen’s κ',
    note: 'By entity pair, where both gave a verdict. Unsure and adjudicated verdicts are left out.',
    progress: 'Documents by annotator',
    annotator: 'Annotator',
    done: 'Done',
    started: 'In progress',
  },
  ja: {
    agreement: '一致度',
    first: '作業者A',
    second: '作業者B',
    documents: '文書数',
    related: '関係ありとしたペア',
    both: '両方',
    onlyFirst: 'Aのみ',
    onlySecond: 'Bのみ',
    neither: 'どちらもなし',
    f1: '正例のF1',
    kappa: 'Cohenのκ',
    note: '両者が判定した実体ペアを数えています。保留と裁定は含みません。',
    progress: '作業者ごとの文書数',
    annotator: '作業者',
    done: '完了',
    started: '作業中',
  },
});

type NameOf = (annotator: string) => string;

const CELLS = ['both', 'onlyFirst', 'onlySecond', 'neither'] as const;
const UNDEFINED = '–';

export function agreementTable({ comparisons }: Team, language: Language, nameOf: NameOf): Table {
  const t = messages[language];
  const rows = [...comparisons.values()].map((comparison) => {
    const f1 = positiveF1(comparison);
    return [
      nameOf(comparison.first),
      nameOf(comparison.second),
      f1 === undefined ? UNDEFINED : 100 * f1,
      kappa(comparison) ?? UNDEFINED,
      comparison.documents,
      ...CELLS.map((cell) => comparison[cell]),
    ];
  });
  const columns = [
    { label: t.first },
    { label: t.second },
    { label: t.f1, digits: 1 },
    { label: t.kappa, digits: 2 },
    { label: t.documents },
    ...CELLS.map((cell) => ({ label: t[cell], group: t.related })),
  ];
  return { title: t.agreement, columns, rows, note: t.note };
}

export function workloadTable({ workloads }: Team, language: Language, nameOf: NameOf): Table {
  const t = messages[language];
  return {
    title: t.progress,
    columns: [{ label: t.annotator }, { label: t.done }, { label: t.started }],
    rows: workloads.map(({ annotator, done, started }) => [nameOf(annotator), done, started]),
  };
}
