import type { WordClass } from '../reading/word-classes.ts';

/** One thing in English and in Japanese. */
export type Phrasing = readonly [en: string, ja: string];

const WORD_CLASSES: Record<WordClass, Phrasing> = {
  ruler: ['a word for a head of state', '元首や首脳を表す語'],
  governor: ['a word for a governor or mayor', '自治体の首長などを表す語'],
  politician: ['a word for a politician', '政治家を表す語'],
  executive: ['a word for the head of an organization', '組織の役職を表す語'],
  athlete: ['a word for an athlete', '選手を表す語'],
  coach: ['a word for a coach', '指導者を表す語'],
  expert: ['a word for an expert or reporter', '専門家や記者を表す語'],
  artist: ['a word for an artist or performer', '芸術家や芸能人を表す語'],
  suspect: ['a word for a suspect', '容疑者などを表す語'],
  honorific: ['an honorific', '敬称'],
  relative: ['a word for a relative or acquaintance', '親族や知人を表す語'],
  human: ['a general word for a person', '人を表す一般の語'],
  hold: ['a word for holding an event', '開催を表す語'],
  move: ['a word for going or coming', '移動を表す語'],
  stay: ['a word for living or staying', '居住や滞在を表す語'],
  birth: ['a word for birth or origin', '出生や出身を表す語'],
  death: ['a word for dying', '死去を表す語'],
  work: ['a word for working or studying', '仕事や学業を表す語'],
  attend: ['a word for attending or performing', '出席や出演を表す語'],
  compete: ['a word for competing', '競技や勝敗を表す語'],
  elect: ['a word for running for office', '立候補や当選を表す語'],
  say: ['a word for saying', '発言を表す語'],
  think: ['a word for seeing, hearing or thinking', '見聞や思考を表す語'],
  address: ['a word for criticising or negotiating', '批判や交渉を表す語'],
  happen: ['a word for happening', '発生を表す語'],
  lie: ['a word for being somewhere', '所在を表す語'],
  match: ['a word for a match', '試合を表す語'],
  ceremony: ['a word for a ceremony or show', '式典や催しを表す語'],
  meeting: ['a word for a meeting', '会合を表す語'],
  election: ['a word for an election', '選挙を表す語'],
  incident: ['a word for an accident or the weather', '事故や天候を表す語'],
  home: ['a word for a home or base', '住まいや拠点を表す語'],
  site: ['a word for a building or area', '建物や地域を表す語'],
  team: ['a word for a team', 'チームを表す語'],
  state: ['a word for a government or its people', '政府や国民を表す語'],
  subject: ['a word for a product or a topic', '産品や話題を表す語'],
};

/** The values that labels share. Any other value, such as a number, stands for itself. */
export const GLOSSARY = new Map<string, Phrasing>(
  Object.entries({
    ...WORD_CLASSES,
    other: ['an unclassified word', '分類にない語'],

    PERSON: ["a person's name", '人名'],
    LOCATION: ['a place name', '地名'],
    ORGANIZATION: ["an organization's name", '組織名'],
    ARTIFACT: ["an artifact's name", '固有物名'],
    DATE: ['a date', '日付'],
    TIME: ['a time', '時刻'],
    MONEY: ['an amount of money', '金額'],
    PERCENT: ['a percentage', '割合'],
    NUMBER: ['a number', '数'],
    noun: ['a noun', '名詞'],
    antecedent: ['the earlier name', '先行する固有表現'],
    following: ['the later name', '後続の固有表現'],
    名詞: ['no particle', '助詞なし'],
    動詞: ['a verb ending', '動詞'],
    形容詞: ['an adjective ending', '形容詞'],
    助動詞: ['an auxiliary', '助動詞'],

    country: ['a country', '国'],
    prefecture: ['a prefecture or state', '都道府県や州'],
    city: ['a city or town', '市区町村'],
    town: ['an area with no suffix', '接尾辞のない地名'],
    nature: ['a natural feature', '自然の地形'],
    route: ['a road or railway', '道路や路線'],
    facility: ['a building or facility', '建物や施設'],

    katakana: ['katakana', 'カタカナ'],
    native: ['kanji or hiragana', '漢字やひらがな'],
    latin: ['other letters', '英字など'],

    attribute: ['within a noun phrase', '名詞句の中で'],
    clause: ['within a sentence', '文の中で'],
    loose: ['loosely', 'ゆるやかに'],
  }),
);

/** How a construction ties the actor {a} to the place {p}. */
export const TIES = new Map<string, Phrasing>(
  Object.entries({
    compound: ['{a} and {p} form one compound', '{a}と{p}が一つの複合語をなす'],
    parenthesis: ['a parenthesis joins {a} and {p}', '{a}と{p}が括弧で結ばれている'],
    modifier: ['{p} modifies {a}', '{p}が{a}を修飾している'],
    own: ['{a} is the subject of the clause with {p}', '{a}が{p}を含む節の主語である'],
    relative: ['the clause with {p} describes {a}', '{p}を含む節が{a}を連体修飾している'],
    companion: ['{a} takes と in the clause with {p}', '{a}が{p}を含む節で「と」を伴う'],
    shared: ['the clause with {p} shares {a} as its subject', '{p}を含む節が同じ文の{a}を主語として共有する'],
    argument: ['{a} and {p} depend on one predicate', '{a}と{p}が同じ述語に係る'],
    possessor: ['something of {a} is in the clause with {p}', '「{a}の〜」が{p}を含む節にある'],
    zero: ['{a} is the unsaid subject of the clause with {p}', '{a}が{p}を含む節の省略された主語である'],
    event: ['{a} takes part in an event held at {p}', '{a}が{p}で開かれる催しに関わる'],
    outer: ['{p} is in a relative clause within the clause of {a}', '{p}が{a}の節の中の連体修飾節にある'],
    speaker: ['{p} is in a quotation from {a}', '{p}が{a}の発言の中にある'],
    aside: [
      '{a} is the topic, but the clause with {p} has another subject',
      '{a}が主題だが、{p}を含む節には別の主語がある',
    ],
    none: ['no construction ties {a} to {p}', '{a}と{p}を結ぶ構文がない'],
  }),
);
