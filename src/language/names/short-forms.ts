import { COUNTRIES } from './lists/countries.ts';
import { GIVEN_NAMES, SURNAMES } from './lists/people.ts';
import { wordsOf } from './vocabulary.ts';

/** The shorter names by which a text may call the bearer of this one. */
export function shortFormsOf(type: string, name: string): string[] {
  if (name.length > LONGEST_NAME) return [];
  const forms = (SHORTENERS.get(type) ?? (() => []))(name);
  return [...new Set(forms)].filter((form) => form !== '' && form !== name);
}

/** Whether an organization's name is made of letters picked from the other, as 日経 is from 日本経済新聞. */
export function abbreviates(short: string, long: string): boolean {
  if (
    short.length < 2 ||
    short.length > LONGEST_ABBREVIATION ||
    short.length >= long.length ||
    short[0] !== long[0]
  )
    return false;
  if (long.includes(short) || !/\p{sc=Han}/u.test(short)) return false;
  // 東京大学 is not short for 東京海洋大学.
  if (long.startsWith(short.slice(0, 2)) && long.endsWith(short.slice(-2))) return false;
  let next = 0;
  for (const letter of short) {
    next = long.indexOf(letter, next) + 1;
    if (next === 0) return false;
  }
  return true;
}

const LONGEST_NAME = 60;
const LONGEST_ABBREVIATION = 6;
const COMMON_SURNAMES = new Set(wordsOf(SURNAMES));
const KNOWN_GIVEN_NAMES = new Set(wordsOf(GIVEN_NAMES));

/** 小泉純一郎 gives 小泉 and 純一郎; ジョン・スミス gives ジョン and スミス. */
function personForms(name: string): string[] {
  const parts = name.split(/[・= ]/);
  if (parts.length > 1) {
    return [parts[0], parts[parts.length - 1], parts.join(''), name.slice(parts[0].length + 1)];
  }
  const scripts = name.match(/\d+世|[\p{sc=Han}々ヶ]+|[ぁ-ゖー]+|[ァ-ヺー]+/gu) ?? [];
  if (!/^\p{sc=Han}/u.test(name)) return scripts.filter((run) => run.length > 1);
  if (COMMON_SURNAMES.has(name)) return [];

  // Where a known surname shows the division, trust it: 森 is not short for 森田健.
  const cuts = [3, 2, 1].filter((cut) => cut < name.length);
  const known = cuts.find((cut) => cut > 1 && COMMON_SURNAMES.has(name.slice(0, cut))) ?? 0;
  return cuts
    .filter((cut) => cut >= known && (name.length > 2 || KNOWN_GIVEN_NAMES.has(name[1])))
    .flatMap((cut) => {
      const given = name.slice(cut);
      return [name.slice(0, cut), given.length > 1 || KNOWN_GIVEN_NAMES.has(given) ? given : ''];
    });
}

const COUNTRY = wordsOf(COUNTRIES).sort((a, b) => b.length - a.length);
const OUTER_PLACE = new RegExp(
  `^(?:(?:${COUNTRY.join('|')})(?:・|(?=\\p{sc=Han}.+[省市]|.+州))|北海道・?|東京都・?|.{2,}?[府県郡市州省]・?|\\p{sc=Han}{2,}・|JR|[都県市国]立)(?=..)`,
  'u',
);
const PLACE_KIND = /(?<=..)(?:[都府県市区町村州省]|地方|競馬場|サーキット|自治区|共和国|連邦|王国)$/;
/** What 信越本線 and 秋田自動車道 lose in 信越線 and 秋田道. */
const LONG_KIND = /本(?=線$)|自動車(?=道$)|国際(?=空港$)|(?<=高速)道路$/;

/** 千葉県富里市 gives 富里市 and 富里, but not 千葉県. */
function placeForms(name: string): string[] {
  const forms = [name];
  for (let rest = name; OUTER_PLACE.test(rest); forms.push(rest)) rest = rest.replace(OUTER_PLACE, '');
  const innermost = forms[forms.length - 1];
  return [...forms, innermost.replace(PLACE_KIND, ''), innermost.replace(LONG_KIND, '')];
}

const LEGAL_FORM = /^(?:株式会社|(?:財団|社団|学校)法人)|(?:株式会社|社)$/;
const TRADE =
  /(?<=..)(?:新聞|新報|日報|通信|スポーツ|放送|党|自動車|電鉄|鉄道|工業|食品|製菓|乳業|ホールディングス|グループ|リーグ|高等学校|高校|高|大学|病院|軍)$/;
const NATIONAL = /^(?:日本|全国)(?=.{2,}(?:協会|連盟|機構|連)$)/;
/** A team is called by its town or owner, or by its nickname: 中日ドラゴンズ, ガンバ大阪. */
const TEAM = /^(\p{sc=Han}{2,})([ァ-ヺー・]{3,})$|^([ァ-ヺー]{3,})(\p{sc=Han}{2,3})$/u;

function organizationForms(name: string): string[] {
  const bare = name.replace(LEGAL_FORM, '');
  const halves = TEAM.exec(bare)?.slice(1) ?? [];
  return [bare, bare.replace(TRADE, ''), bare.replace(NATIONAL, ''), ...halves.filter(Boolean)];
}

const SHORTENERS = new Map([
  ['PERSON', personForms],
  ['LOCATION', placeForms],
  ['ORGANIZATION', organizationForms],
]);
