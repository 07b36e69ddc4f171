/** Definite noun phrases and pronouns (paper, section 3.3), resolved in one pass through the text. */
import { textOf } from '../../corpus/span.ts';
import type { Analysis, NamedEntity } from '../../language/analysis.ts';
import type { Anaphor } from '../explanation.ts';
import { placeKindOf } from './place-kinds.ts';
import { type Surface, surfaceOf } from './surface.ts';
import { isPersonClass } from './word-classes.ts';

/** A name, or an anaphor that stands for one: the same entity and type at the anaphor's place. */
export interface Reference extends NamedEntity {
  referent?: NamedEntity;
}

type Gender = 'female' | 'male';

/** An entity that has been mentioned, as of its latest reference. */
interface Known {
  name: NamedEntity;
  latest: Reference;
  titles: Set<string>;
  gender?: Gender;
}

/** How many entities of a type stay available to anaphors. */
const MEMORY = 12;

const FEMALE =
  /(?:[子美恵香奈菜花華江代織里理紀希衣乃音咲愛葵桜帆穂絵佳沙紗梨莉姫]|[こみえかな]|[アナラサカミ]|リー|ニー|シー)$/;
const MALE =
  /(?:[郎朗太介輔助男雄夫也哉彦平一二三樹人司志之治次吾蔵造作斗翔健誠隆博宏浩剛修学]|[おしじた]|[ンムクスルトドブ])$/;
const FEMALE_TITLE = /^(?:夫人|妃|女王|王女|女優|嬢|妻|母|姉|妹|娘|長女|次女|祖母)$/;
const MALE_TITLE = /^(?:君|くん|国王|王子|夫|父|兄|弟|息子|長男|次男|祖父)$/;

const PRONOUN = /^(?:彼女?|同?氏|本人|同人|故人)$/;
const TWO_PERSONS =
  /^(?:両[氏者名人]|両(?:首脳|選手|監督|候補|首相|外相|容疑者)|[2２二]人|ふたり|彼ら|彼女(?:ら|たち)|夫妻|夫婦)(?:とも)?$/;
const THREE_PERSONS = /^[3３三][人氏者名](?:とも)?$/;
const THERE = /^(?:現地|当地|同地|同所|そこ|ここ|[こそ]の(?:地|土地|町|街|村|島|国|都市|場所))$/;
const SAME_PLACE = /^(?:同(.{1,4}?)内?|([市県町村島])内)$/;
const TWO_PLACES = /^両(?:国|市|県|都市|町)$/;
const SAME_ORGANIZATION =
  /^同(?:社|党|校|大|大学|行|省|庁|局|紙|協会|連盟|球団|クラブ|チーム|団体|グループ)$/;

class Memory {
  private readonly byType = new Map<string, Known[]>();

  /** The latest first. */
  recent(type: string): Known[] {
    return this.byType.get(type) ?? [];
  }

  note(reference: Reference): Known {
    const recent = this.recent(reference.type);
    const earlier = recent.find(({ name }) => name.entity === reference.entity);
    const name = reference.referent ?? reference;
    const known = { titles: new Set<string>(), ...earlier, name, latest: reference };
    this.byType.set(reference.type, [known, ...recent.filter((other) => other !== earlier)].slice(0, MEMORY));
    return known;
  }
}

/** Learns a person's titles, and what they and the name suggest of gender, from 妻のハル or 小泉首相. */
function describe({ text, tokens }: Analysis, surface: Surface, known: Known): void {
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
  if (FEMALE.test(textOf(text, name))) known.gender ??= 'female';
  if (MALE.test(textOf(text, name))) known.gender ??= 'male';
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
function resolve(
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

/** Whether a bunsetsu describes someone, as in 首相の小泉, 米国の大統領 or 首相になる, and so refers to no one. */
function isDescription(
  { tokens, phrases }: Analysis,
  surface: Surface,
  index: number,
  next?: NamedEntity,
): boolean {
  const phrase = phrases[index];
  const isCount = /^[両\d二三]/.test(tokens[phrase.firstToken].surface);
  if (isCount)
    return /^[の]?$/.test(surface.particles[index - 1] ?? 'は') && phrases[index - 1].head === index;
  if (!isPersonClass(surface.classAt(phrase.headToken))) return false;
  if (phrase.head < 0 || /^(?:|で|として)$/.test(surface.particles[index])) return true;
  if (next?.type === 'PERSON' && next.phrase === index + 1 && surface.particles[index] === 'の') return true;
  if (
    surface.particles[index - 1] === 'の' &&
    !tokens[phrases[index - 1].firstToken].surface.startsWith('同')
  )
    return true;
  const verb = phrases[phrase.head];
  return (
    /^[にをと]$/.test(surface.particles[index]) &&
    /^(?:なる|務める|就任|就く|選ぶ)$/.test(tokens[verb.firstToken].lemma)
  );
}

/** The names of a text and the anaphors that stand for them, in reading order. */
export function referencesOf(analysis: Analysis, surface: Surface): Reference[] {
  const { text, tokens, mentions, phrases } = analysis;
  const references: Reference[] = [];
  const memory = new Memory();
  let next = 0;

  phrases.forEach(({ firstToken, headToken, endToken, sentence }, phrase) => {
    const isNameless = (mentions.at(next)?.firstToken ?? Infinity) > headToken;
    if (isNameless && firstToken < endToken && !isDescription(analysis, surface, phrase, mentions.at(next))) {
      const isDemonstrated = /^[こそ]の$/.test(tokens[firstToken - 1]?.surface ?? '');
      const first =
        firstToken +
        (isDemonstrated ? -1 : Number(surface.quotationAt(firstToken)?.start === tokens[firstToken].start));
      // 同国 stands for its country in 同国出身, too.
      const last =
        headToken > first &&
        /^(?:同[国市県町村州地社党]|現地|両国)$/.test(tokens[first].surface) &&
        tokens[first + 1].surface !== '時間'
          ? first
          : headToken;
      const place = { start: tokens[Math.min(first, last)].start, end: tokens[last].end };
      for (const { name } of resolve(textOf(text, place), phrase, analysis, surface, memory)) {
        const anaphor = {
          ...name,
          ...place,
          firstToken: first,
          endToken: last + 1,
          sentence,
          phrase,
          referent: name,
        };
        references.push(anaphor);
        memory.note(anaphor);
      }
    }
    for (; next < mentions.length && mentions[next].phrase <= phrase; next++) {
      references.push(mentions[next]);
      const known = memory.note(mentions[next]);
      if (known.name.type === 'PERSON') describe(analysis, surface, known);
    }
  });
  return references;
}

/** The anaphors of a text. One that means several entities, such as 両氏, comes once for each. */
export function anaphorsOf(analysis: Analysis): Anaphor[] {
  return referencesOf(analysis, surfaceOf(analysis)).flatMap(({ start, end, referent }) =>
    referent ? { start, end, referent } : [],
  );
}
