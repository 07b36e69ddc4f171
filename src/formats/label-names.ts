/** What other tools and corpora call the IREX types. As in IREX, a facility is a location. */
const SYNONYMS = {
  PERSON: 'PER PERS PSN PEOPLE 人名 人物 人物名 人 氏名',
  LOCATION: 'LOC GPE PLACE FAC FACILITY CITY COUNTRY PROVINCE 地名 場所 場所名 国名 施設 施設名',
  ORGANIZATION: 'ORG ORGANISATION COMPANY 組織 組織名 法人名 企業名 会社名 政治的組織名 その他の組織名',
  ARTIFACT: 'ART PRODUCT WORK_OF_ART 固有物名 人工物名 製品名',
  DATE: 'DAT 日付 日付表現',
  TIME: 'TIM 時間 時刻 時間表現',
  MONEY: 'MON MNY 金額 金額表現',
  PERCENT: 'PNT % 割合 割合表現',
};

const TYPES = new Map(
  Object.entries(SYNONYMS).flatMap(([type, names]) =>
    [type, ...names.split(' ')].map((name) => [name, type]),
  ),
);

/** The entity type that a file's label stands for. A label that is not known is a type of its own. */
export function typeOfLabel(label: string): string {
  return TYPES.get(label) ?? TYPES.get(label.normalize('NFKC').trim().toUpperCase()) ?? label;
}
