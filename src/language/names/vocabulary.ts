import { childOf, type Lexicon } from '../lexicon.ts';
import { hashText, mix } from '../weights.ts';
import { COUNTRIES, DYNASTIES, SHORT_COUNTRIES } from './lists/countries.ts';
import * as cues from './lists/cues.ts';
import { FOREIGN_GIVEN_NAMES, FOREIGN_SURNAMES } from './lists/foreign-people.ts';
import { LOANWORDS } from './lists/loanwords.ts';
import { ORGANIZATIONS } from './lists/organizations.ts';
import { CHINESE_SURNAMES, FIGURES, GIVEN_NAMES, KANA_GIVEN_NAMES, SURNAMES } from './lists/people.ts';
import { JAPANESE_PLACES, WORLD_PLACES } from './lists/places.ts';

export const wordsOf = (list: string): string[] => list.trim().split(/\s+/);

const toKatakana = (text: string): string =>
  text.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));

/** A word's lists are a set of bits, in this order. A change to either needs a newly trained model. */
const LISTS = {
  honorific: cues.HONORIFICS,
  title: cues.TITLES,
  role: cues.ROLES,
  placeKind: cues.PLACE_KINDS,
  division: cues.DIVISION_SUFFIXES,
  landform: cues.LANDFORM_SUFFIXES,
  facility: cues.FACILITY_SUFFIXES,
  organizationSuffix: cues.ORGANIZATION_SUFFIXES,
  work: cues.WORK_SUFFIXES,
  event: cues.EVENT_SUFFIXES,
  afterPlace: cues.AFTER_PLACES,
  placeVerb: cues.PLACE_VERBS,
  personVerb: cues.PERSON_VERBS,
  country: COUNTRIES,
  shortCountry: SHORT_COUNTRIES,
  dynasty: DYNASTIES,
  place: WORLD_PLACES + JAPANESE_PLACES,
  organization: ORGANIZATIONS,
  foreignGivenName: FOREIGN_GIVEN_NAMES + toKatakana(KANA_GIVEN_NAMES),
  foreignSurname: FOREIGN_SURNAMES,
  givenName: GIVEN_NAMES + KANA_GIVEN_NAMES,
  surname: SURNAMES,
  chineseSurname: CHINESE_SURNAMES,
  figure: FIGURES,
  loanword: LOANWORDS,
};

export const listBits = (...names: (keyof typeof LISTS)[]): number =>
  names.reduce((bits, name) => bits | (1 << Object.keys(LISTS).indexOf(name)), 0);

/** The readings of a word that IPADIC allows are a set of bits too: the first of these that each fits. */
const SENSES = [
  '名詞-固有名詞-人名-姓',
  '名詞-固有名詞-人名-名',
  '名詞-固有名詞-人名',
  '名詞-固有名詞-地域-国',
  '名詞-固有名詞-地域',
  '名詞-固有名詞-組織',
  '名詞-固有名詞',
  '名詞-接尾',
  '名詞',
  '',
];
export const SURNAME_SENSE = 1;
export const GIVEN_NAME_SENSE = 2;
export const PROPER_SENSES = 0b1111111;

/** IPADIC's costs run from about 2,000 for the commonest nouns to this for the rarest. */
const ABSENT_COST = 12_000;
const COST_STEP = 1500;

function scriptOf(text: string): string {
  let script = '';
  for (const character of text) {
    const letter = character === 'ー' && script ? script.slice(-1) : scriptLetter(character);
    if (!script.endsWith(letter)) script += letter;
  }
  return script;
}

function scriptLetter(character: string): string {
  if (character >= 'ぁ' && character <= 'ゞ') return 'あ';
  if (character >= 'ァ' && character <= 'ヴ') return 'ア';
  if (/[\p{sc=Han}〆ヶヵ]/u.test(character)) return '漢';
  if (/\p{Lu}/u.test(character)) return 'A';
  return /\p{L}/u.test(character) ? 'a' : character;
}

/** What is known of a spelling, apart from its context. */
export interface Word {
  /** The spelling with every digit as 0. */
  text: string;
  key: number;
  /** A letter for each run of one script, as ア漢 for アルプス山脈. */
  script: string;
  /** The key of its script and rough length. */
  shape: number;
  lists: number;
  senses: number;
  /** How much likelier IPADIC finds it as a proper noun than as anything else, in a few steps. */
  properness: number;
}

/** The project's word lists and IPADIC, as evidence about names. */
export class Vocabulary {
  readonly #lexicon: Lexicon;
  readonly #classSenses: number[];
  readonly #lists = new Map<number, number>();

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
    this.#classSenses = lexicon.wordClasses.map(
      ({ pos }) => 1 << SENSES.findIndex((sense) => pos.startsWith(sense)),
    );
    for (const [index, list] of Object.values(LISTS).entries()) {
      for (const word of wordsOf(list.replace(/\d/g, '0'))) {
        const key = hashText(word);
        this.#lists.set(key >> 1, this.listsOf(key) | (1 << index));
      }
    }
  }

  /** The lists that hold the word with this key. */
  listsOf(key: number): number {
    return this.#lists.get(key >> 1) ?? 0;
  }

  /** The senses of the part of `text` from `start` up to `end`. */
  sensesOf(text: string, start = 0, end = text.length): number {
    const { firstEntries, entryClasses } = this.#lexicon;
    const node = this.#nodeOf(text, start, end);
    let senses = 0;
    for (let entry = firstEntries[node]; entry < firstEntries[node + 1]; entry++) {
      senses |= this.#classSenses[entryClasses[entry]];
    }
    return senses;
  }

  word(surface: string): Word {
    const text = surface.replace(/\d/g, '0');
    const key = hashText(text);
    const script = scriptOf(text);
    return {
      text,
      key,
      script,
      shape: mix(hashText(script), Math.min(text.length, 5)),
      lists: this.listsOf(key),
      senses: this.sensesOf(surface),
      properness: this.#propernessOf(surface),
    };
  }

  /** The root, which has no entries, stands for a spelling that IPADIC lacks. */
  #nodeOf(text: string, start: number, end: number): number {
    let node = 0;
    for (let index = start; index < end; index++) {
      node = childOf(this.#lexicon, node, text.charCodeAt(index));
      if (node === 0) break;
    }
    return node;
  }

  #propernessOf(surface: string): number {
    const { firstEntries, entryClasses, entryCosts } = this.#lexicon;
    const node = this.#nodeOf(surface, 0, surface.length);
    let [proper, common] = [ABSENT_COST, ABSENT_COST];
    for (let entry = firstEntries[node]; entry < firstEntries[node + 1]; entry++) {
      const isProper = this.#classSenses[entryClasses[entry]] & PROPER_SENSES;
      if (isProper) proper = Math.min(proper, entryCosts[entry]);
      else common = Math.min(common, entryCosts[entry]);
    }
    return Math.round((common - proper) / COST_STEP);
  }
}
