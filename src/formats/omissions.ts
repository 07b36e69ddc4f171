import type { Localized } from '../corpus/input-error.ts';

/** What a file can hold that a document cannot, and what a reader had to put right or to infer. */
const OMISSIONS = {
  event: { en: 'Events left out', ja: '取り込まないイベント' },
  attribute: {
    en: 'Attributes, links and notes on names left out',
    ja: '取り込まない属性・リンク・固有表現のメモ',
  },
  fragments: {
    en: 'Discontinuous names cut to their first part',
    ja: '最初の部分だけを取り込む不連続な固有表現',
  },
  otherResult: {
    en: 'Results other than spans and relations left out',
    ja: '取り込まない範囲・関係以外の注釈',
  },
  minimal: {
    en: 'Tasks in JSON-MIN, which drops relations (export as JSON to keep them)',
    ja: '関係を含まないJSON-MIN形式のタスク（関係が必要ならJSON形式で書き出してください）',
  },
  extended: {
    en: 'Mentions extended by a token to match their name',
    ja: '名前に合わせて1トークン延ばした言及',
  },
  misnamed: { en: 'Mentions whose name differs from their text', ja: '名前と本文が一致しない言及' },
  SJIS: { en: 'Files read as Shift_JIS', ja: 'Shift_JISとして読んだファイル' },
  EUCJP: { en: 'Files read as EUC-JP', ja: 'EUC-JPとして読んだファイル' },
  JIS: { en: 'Files read as ISO-2022-JP', ja: 'ISO-2022-JPとして読んだファイル' },
} satisfies Record<string, Localized>;

export type Omission = keyof typeof OMISSIONS;

export function describeOmissions(omissions: Omission[]): Localized[] {
  const counts = new Map<Omission, number>();
  for (const omission of omissions) counts.set(omission, (counts.get(omission) ?? 0) + 1);
  return Array.from(counts, ([omission, count]) => ({
    en: `${OMISSIONS[omission].en}: ${count}`,
    ja: `${OMISSIONS[omission].ja}: ${count}件`,
  }));
}
