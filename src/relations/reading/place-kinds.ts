import type { Analysis, NamedEntity } from '../../language/analysis.ts';

/** From the widest to the narrowest. `town` is any other name of a settlement or an area. */
const PLACE_KINDS = ['country', 'prefecture', 'city', 'town', 'nature', 'route', 'facility'] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

const KIND_BY_ENDING: [RegExp, PlaceKind][] = [
  [/(?:国|連邦|王朝)$|^[日米英仏独伊露中韓朝豪印加台]$/, 'country'],
  [/(?:.[県州省]|東京都|.府|北海道)$/, 'prefecture'],
  [/.[市区町村郡]$/, 'city'],
  [/(?:線|道|道路|街道|通り|トンネル|橋)$/, 'route'],
  [
    /(?:[場館駅港園寺院宮城堂所邸社校店塔]|ドーム|スタジアム|ホール|ホテル|アリーナ|センター|パーク|ビル|タワー|サーキット|クラブ|コース|フィールド|プラザ|ガーデン|基地|大学)$/,
    'facility',
  ],
  [/..[山岳川海島]$|.(?:[湖湾峠岬洋]|山脈|高原|海峡|海岸)$/, 'nature'],
];

export function placeKindOf({ text, tokens }: Analysis, place: NamedEntity): PlaceKind {
  if (tokens[place.endToken - 1]?.pos === '名詞-固有名詞-地域-国') return 'country';
  const name = text.slice(place.start, place.end);
  return KIND_BY_ENDING.find(([ending]) => ending.test(name))?.[1] ?? 'town';
}

export const isWider = (a: PlaceKind, b: PlaceKind): boolean =>
  PLACE_KINDS.indexOf(a) < PLACE_KINDS.indexOf(b);
