/** Which entity a pronoun, a title or a phrase such as 同市 means. */
import { textOf } from '../../corpus/span.ts';
import type { Analysis, NamedEntity } from '../../language/analysis.ts';
import { placeKindOf } from './place-kinds.ts';
import type { Surface } from './surface.ts';
import { isPersonClass } from './word-classes.ts';

type Gender = 'female' | 'male';

/** An entity that has been mentioned, as of its latest reference. */
interface Known {
  name: NamedEntity;
  /** The name itself, or an anaphor. */
  latest: NamedEntity;
  titles: Set<string>;
  gender?: Gender;
}

/** How many entities of a type stay available to anaphors. */
const MEMORY = 12;

const FEMALE =
  /(?:[子美恵香奈菜花華江代織里理紀希衣乃音咲愛葵桜帆穂絵佳沙紗梨莉姫]|[こみえかな]|[アナラサカミ]|リー|ニー|シー)$/;
const MALE =
  /(?:[郎朗太介輔助男雄夫也哉彦平一二三樹人司志之治次吾蔵造作斗翔健誠隆博宏浩剛修学]|[おしじた]|[ンムクスルトドブ])$/;
/** Foreign names whose endings mislead. */
const FEMALE_NAME =
  /^(?:アン|スーザン|ヘレン|カレン|エレン|ジェーン|キャサリン|ローレン|メーガン|アリス|エリザベス|グレース|ローズ|マーガレット|ケイト|シャーロット|ミシェル|ニコル|レイチェル|イザベル|キャロル|ルイーズ|クロエ)(?:・|$)/;
const MALE_NAME =
  /^(?:ヘンリー|ハリー|ビリー|チャーリー|ジェリー|ラリー|トニー|ジョニー|ケニー|ダニー|アンソニー|ルカ|ノア|ジョシュア|ニコラ)(?:・|$)/;
const FEMALE_TITLE = /^(?:夫人|妃|女王|王女|女優|嬢|妻|母|姉|妹|娘|長女|次女|祖母)$/;
const MALE_TITLE = /^(?:君|くん|国王|王子|夫|父|兄|弟|息子|長男|次男|祖父)$/;

const GENDERS: [RegExp, Gender][] = [
  [FEMALE_NAME, 'female'],
  [MALE_NAME, 'male'],
  [FEMALE, 'female'],
  [MALE, 'male'],
];

const PRONOUN = /^(?:彼女?|同?氏|本人|同人|故人)$/;
const TWO_PERSONS =
  /^(?:両[氏者名人]|両(?:首脳|選手|監督|候補|首相|外相|容疑者)|[2２二]人|ふたり|彼ら|彼女(?:ら|たち)|夫妻|夫婦)(?:とも)?$/;
const THREE_PERSONS = /^[3３三][人氏者名](?:とも)?$/;
const THERE = /^(?:現地|当地|同地|同所|そこ|ここ|[こそ]の(?:地|土地|町|街|村|島|国|都市|場所))$/;
const SAME_PLACE =
  /^(?:同(.{0,3}?[国市県町村州島区府都道郡駅港園寺院館場湖山川湾線]|ホテル|ホール|スタジアム|ドーム|ビル)内?|([市県町村島])内)$/;
const TWO_PLACES = /^両(?:国|市|県|都市|町)$/;
const SAME_ORGANIZATION =
  /^同(?:社|党|校|大|大学|行|省|庁|局|紙|協会|連盟|球団|クラブ|チーム|団体|グループ)$/;

/** The entities that anaphors can refer to at some point of a text. */
export class Memory {
  private readonly byType = new Map<string, Known[]>();

  /** The latest first. */
  recent(type: string): Known[] {
    return this.byType.get(type) ?? [];
  }

  note(reference: NamedEntity, name: NamedEntity = reference): Known {
    const recent = this.recent(reference.type);
    const earlier = recent.find((known) => known.name.entity === name.entity);
    const known = { titles: new Set<string>(), ...earlier, name, latest: reference };
    this.byType.set(reference.type, [known, ...recent.filter((other) => other !== earlier)].slice(0, MEMORY));
    return known;
  }
}

/** Learns a person's titles, and what they and the name suggest of gender, from 妻のハル or 小泉首相. */
export function describe({ text, tokens }: Analysis, surface: Surface, known: Known): void {
  const { name } = known;
  const words = [surface.nounBefore(name), ...surface.nounsAfter(name)].filter((at) => at >= 0);
  for (const at of words) {
    const title = surface.termAt(at);
    const isCurrent = !/^[前元副]$/.test(tokens[at - 1]?.surface ?? '');
    const wordClass = surface.classAt(at);
    if (isPersonClass(wordClass) && isCurrent && title !== 'さん') known.titles.add(title);
    if (isPersonClass(wordClass) && at > name.endToken)
      known.titles.add(text.slice(name.end, tokens[at].end));
    if (FEMALE_TITLE.test(title)) known.gender = 'female';
    if (MALE_TITLE.test(title)) known.gender = 'male';
  }
  known.gender ??= GENDERS.find(([pattern]) => pattern.test(textOf(text, name)))?.[1];
}

/** The person whom a pronoun most likely means: of the right gender, recent, and a subject. */
function personFor(
  word: string,
  phrase: number,
  analysis: Analysis,
  surface: Surface,
  persons: Known[],
): Known[] {
  const wanted = new Map<string, Gender>([
    ['彼', 'male'],
    ['彼女', 'female'],
  ]).get(word);
  const { sentence } = analysis.phrases[phrase];

  function salience({ latest, gender }: Known): number {
    const isSubject =
      /^[はがも]$/.test(surface.particles[latest.phrase]) || analysis.phrases[latest.phrase].head < 0;
    const agreement = wanted && gender ? (gender === wanted ? 2 : -3) : 0;
    // In 健は彼を訪ねた, the pronoun is someone else.
    const isBound = isSubject && latest.sentence === sentence && surface.particles[phrase] !== 'の';
    return agreement + (isSubject ? 1.5 : 0) - (isBound ? 4 : 0) - (sentence - latest.sentence);
  }
  return persons.toSorted((a, b) => salience(b) - salience(a)).slice(0, 1);
}

function placeFor(ending: string, analysis: Analysis, places: Known[]): Known[] {
  const kindOf = ({ name }: Known) => placeKindOf(analysis, name);
  const named = places.find((place) =>
    ending === '国' ? kindOf(place) === 'country' : textOf(analysis.text, place.name).includes(ending),
  );
  const unmarked = /^[市町村県州島]$/.test(ending) ? places.filter((place) => kindOf(place) === 'town') : [];
  return named ? [named] : unmarked.slice(0, 1);
}

/** The entities for which the noun phrase `word`, in the given bunsetsu, stands. */
export function resolve(
  word: string,
  phrase: number,
  analysis: Analysis,
  surface: Surface,
  memory: Memory,
): Known[] {
  const persons = memory.recent('PERSON');
  const places = memory.recent('LOCATION');
  const latest = (known: Known[], count: number) =>
    known.length < count ? [] : known.slice(0, count).reverse();
  if (PRONOUN.test(word)) return personFor(word, phrase, analysis, surface, persons);
  if (TWO_PERSONS.test(word)) return latest(persons, 2);
  if (THREE_PERSONS.test(word)) return latest(persons, 3);
  if (THERE.test(word)) return latest(places, 1);
  if (TWO_PLACES.test(word)) return latest(places, 2);
  if (SAME_ORGANIZATION.test(word)) return latest(memory.recent('ORGANIZATION'), 1);

  const { headToken } = analysis.phrases[phrase];
  if (isPersonClass(surface.classAt(headToken)) && word.endsWith(analysis.tokens[headToken].surface)) {
    const title = word.replace(/^(?:同|[こそ]の)/, '');
    const holder = persons.find(({ titles }) => titles.has(title));
    return holder ? [holder] : latest(word.startsWith('同') ? persons : [], 1);
  }
  const [, same, inside] = SAME_PLACE.exec(word) ?? [];
  return (same ?? inside) ? placeFor(same ?? inside, analysis, places) : [];
}
