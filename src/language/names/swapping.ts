import type { Random } from '../../boosting/random.ts';
import { textOf } from '../../corpus/span.ts';
import type { Lexicon } from '../lexicon.ts';
import { FOREIGN_GIVEN_NAMES, FOREIGN_SURNAMES } from './lists/foreign-people.ts';
import { GIVEN_NAMES, KANA_GIVEN_NAMES, SURNAMES } from './lists/people.ts';
import { JAPANESE_PLACES, WORLD_PLACES } from './lists/places.ts';
import type { Name } from './name.ts';
import { wordsOf } from './vocabulary.ts';

export interface NamedText {
  text: string;
  names: Name[];
}

/** Each way of making a name, with its share of the draws. */
type Makers = [share: number, make: () => string][];

const KATAKANA = /^[ァ-ヺー]{3,}$/;
const KANJI = /^[\p{sc=Han}々]{1,3}$/u;
/** One word with no ending that tells what it is, so that only the context can. */
const BARE_NAME = /^(?:\p{sc=Han}[\p{sc=Han}々]?(?<![市町村県駅港寺城湖島国])|[ぁ-ゖ]{2,4}|[ァ-ヺー]{2,})$/u;

const TOPIC = /(?<=^|。)(?:[ァ-ヺー・]{3,}|\p{sc=Han}{2})(?=は)/gu;
const NO_NAME = '';

/**
 * Makes copies of a text with other bare names in it: rare ones, made-up ones, and surnames that are also
 * towns. From them the tagger learns to tell a name, and its type, by the sentence around it. A text
 * without names gets other common nouns as its topics, or every rare word before は would pass for a person.
 */
export function nameSwapper(lexicon: Lexicon, random: Random): (original: NamedText) => NamedText {
  const makers = makersOf(lexicon, random);

  function invent(type: string): string | undefined {
    let draw = random();
    return makers
      .get(type)
      ?.find(([share]) => (draw -= share) < 0)?.[1]();
  }

  return (original) => {
    if (original.names.length === 0) {
      return { text: original.text.replace(TOPIC, (noun) => invent(NO_NAME) ?? noun), names: [] };
    }
    const swaps = new Map<string, string>();
    const copy: NamedText = { text: '', names: [] };
    let copied = 0;
    for (const name of original.names) {
      const old = textOf(original.text, name);
      const spelling =
        swaps.get(old) ??
        (BARE_NAME.test(old) && (old.length > 1 || name.type === 'PERSON') ? invent(name.type) : undefined) ??
        old;
      swaps.set(old, spelling);
      const start = copy.text.length + name.start - copied;
      copy.names.push({ start, end: start + spelling.length, type: name.type });
      copy.text += original.text.slice(copied, name.start) + spelling;
      copied = name.end;
    }
    copy.text += original.text.slice(copied);
    return copy;
  };
}

/** The shares of a type add up to less than 1: the rest of its names stay as they are. */
function makersOf(lexicon: Lexicon, random: Random): Map<string, Makers> {
  const pick = (pool: readonly string[]) => pool[Math.floor(random() * pool.length)];
  const from = (pool: readonly string[]) => () => pick(pool);
  const blendOf = (pool: readonly string[]) => () => {
    const [first, second] = [pick(pool), pick(pool)];
    const ending = second.slice(Math.floor(second.length / 2)).replace(/^[ァィゥェォャュョーゃゅょ]+/, '');
    return first.slice(0, Math.ceil(first.length / 2)) + ending;
  };

  const entries = entriesOf(lexicon, '名詞');
  const listed = (pos: string, script: RegExp) =>
    entries
      .filter((entry) => entry.pos.endsWith(pos) && script.test(entry.surface))
      .map(({ surface }) => surface);
  const towns = listed('地域-一般', KANJI);
  const cities = new Set([
    ...towns.filter((town) => town.endsWith('市')).map((city) => city.slice(0, -1)),
    ...wordsOf(JAPANESE_PLACES),
  ]);
  const surnames = listed('人名-姓', KANJI);
  const surnameTowns = [...new Set(surnames.filter((surname) => cities.has(surname) && surname.length > 1))];
  const givenNames = listed('人名-名', KANJI);
  const loanwords = listed('名詞-一般', KATAKANA);
  const foreigners = wordsOf(FOREIGN_GIVEN_NAMES + FOREIGN_SURNAMES);
  const foreignPlaces = wordsOf(WORLD_PLACES).filter((place) => KATAKANA.test(place));

  return new Map<string, Makers>([
    [
      NO_NAME,
      [
        [0.4, from(listed('名詞-一般', KANJI))],
        [0.2, from(loanwords)],
        [0.3, blendOf(loanwords)],
      ],
    ],
    [
      'PERSON',
      [
        [0.14, from(wordsOf(GIVEN_NAMES))],
        [0.1, from(givenNames)],
        [0.08, blendOf(wordsOf(GIVEN_NAMES).filter((name) => name.length > 1))],
        [0.08, from(wordsOf(KANA_GIVEN_NAMES))],
        [0.07, blendOf(wordsOf(KANA_GIVEN_NAMES))],
        [0.05, from(wordsOf(SURNAMES))],
        [0.14, from(surnames)],
        [0.1, from(surnameTowns)],
        [0.1, from(foreigners)],
        [0.06, blendOf(foreigners)],
      ],
    ],
    [
      'LOCATION',
      [
        [0.25, from(surnameTowns)],
        [0.15, from([...cities])],
        [0.1, from(towns)],
        [0.1, from(foreignPlaces)],
        [0.12, blendOf(foreignPlaces)],
      ],
    ],
  ]);
}

/** IPADIC's entries whose part of speech starts so. The trie's nodes are numbered after their parents. */
function entriesOf(lexicon: Lexicon, kind: string): { surface: string; pos: string }[] {
  const { labels, firstChildren, firstEntries, entryClasses, wordClasses } = lexicon;
  const surfaces = [''];
  const entries = [];
  for (let node = 0; node < labels.length; node++) {
    for (let child = firstChildren[node]; child < firstChildren[node + 1]; child++) {
      surfaces[child] = surfaces[node] + String.fromCharCode(labels[child]);
    }
    for (let entry = firstEntries[node]; entry < firstEntries[node + 1]; entry++) {
      const { pos } = wordClasses[entryClasses[entry]];
      if (pos.startsWith(kind)) entries.push({ surface: surfaces[node], pos });
    }
  }
  return entries;
}
