import type { Marker, Verdict } from '../../corpus/document.ts';
import { defineMessages } from './messages.ts';

const TYPES = defineMessages<Partial<Record<string, string>>>({
  en: {
    PERSON: 'Person',
    LOCATION: 'Place',
    ORGANIZATION: 'Organization',
    ARTIFACT: 'Artifact',
    DATE: 'Date',
    TIME: 'Time',
    MONEY: 'Money',
    PERCENT: 'Percent',
  },
  ja: {
    PERSON: '人名',
    LOCATION: '地名',
    ORGANIZATION: '組織名',
    ARTIFACT: '固有物名',
    DATE: '日付',
    TIME: '時刻',
    MONEY: '金額',
    PERCENT: '割合',
  },
});

interface Terms {
  /** An imported type that is not one of IREX's keeps its own name. */
  type: (type: string) => string;
  marker: Record<Marker, string>;
  verdict: Record<Verdict, string>;
  modality: Record<'negated' | 'planned', string>;
}

const typeIn = (names: Partial<Record<string, string>>) => (type: string) =>
  (Object.hasOwn(names, type) && names[type]) || type;

/** The words that every screen shares. */
export const terms = defineMessages<Terms>({
  en: {
    type: typeIn(TYPES.en),
    marker: { wa: 'wa', ga: 'ga', ni: 'ni', o: 'o', others: 'others' },
    verdict: { related: 'Related', unrelated: 'Unrelated', unsure: 'Unsure' },
    modality: { negated: 'negated', planned: 'planned' },
  },
  ja: {
    type: typeIn(TYPES.ja),
    marker: { wa: 'は', ga: 'が', ni: 'に', o: 'を', others: 'その他' },
    verdict: { related: '関係あり', unrelated: '関係なし', unsure: '保留' },
    modality: { negated: '否定', planned: '予定' },
  },
});
