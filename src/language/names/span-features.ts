import { hashText, mix } from '../weights.ts';
import type { Candidate } from './candidates.ts';
import { FAMILY, mix3, type FeatureList, type Features } from './feature-list.ts';
import { lastCharacter } from './unit-features.ts';
import { unitAt, type Unit } from './units.ts';
import {
  GIVEN_NAME_SENSE,
  listBits,
  PROPER_SENSES,
  SURNAME_SENSE,
  type Vocabulary,
  type Word,
} from './vocabulary.ts';

/** A candidate as one word, between its neighbours. */
interface Whole {
  text: string;
  key: number;
  /** The key of all but its last unit. */
  stemKey: number;
  script: string;
  /** The keys of the sequences of its units' kinds, parts of speech and shapes. */
  kinds: number;
  tags: number;
  shapes: number;
  /** The sorts of word in it, as bits. */
  sorts: number;
  before: Unit;
  after: Unit;
}

const TOPIC_ENDS = new Set(['は', '(', 'と']);
const SENTENCE_ENDING = 6;
const LONGEST_KANA_NAME = 5;
const LONGEST_KANJI_NAME = 6;
const CHINESE_SURNAME = listBits('chineseSurname');
const LISTED_NAME = listBits(
  'country',
  'place',
  'organization',
  'foreignGivenName',
  'foreignSurname',
  'surname',
  'figure',
);
const LOANWORD = listBits('loanword');

/** A group of features for each candidate, of what only the whole of it shows. */
export function spanFeatures(
  list: FeatureList,
  units: readonly Unit[],
  candidates: readonly Candidate[],
  vocabulary: Vocabulary,
): Features {
  list.clear();
  for (const candidate of candidates) {
    const { first, last } = candidate;
    const whole = wholeOf(units, candidate);
    const { script, text } = whole;
    addWhole(list, whole, last - first + 1, vocabulary);
    if (first === last) addSingle(list, whole, units[first]);
    else addCompound(list, whole, units, candidate, vocabulary);
    if (script.endsWith('ア')) addKatakana(list, whole, units[last].word);
    if (script === 'あ' && text.length <= LONGEST_KANA_NAME) addHiragana(list, text);
    if (script === '漢' && text.length <= LONGEST_KANJI_NAME) addKanji(list, text, vocabulary);
    if (first === 0 && TOPIC_ENDS.has(whole.after.word.text)) addTopic(list, units);
  }
  return list.close();
}

function wholeOf(units: readonly Unit[], { first, last }: Candidate): Whole {
  const whole: Whole = {
    text: '',
    key: hashText(''),
    stemKey: 0,
    script: '',
    kinds: 0,
    tags: 0,
    shapes: 0,
    sorts: 0,
    before: unitAt(units, first - 1),
    after: unitAt(units, last + 1),
  };
  for (let index = first; index <= last; index++) {
    const { word, kind, pos } = units[index];
    whole.stemKey = whole.key;
    whole.key = hashText(word.text, whole.key);
    whole.text += word.text;
    if (!whole.script.endsWith(word.script)) whole.script += word.script;
    whole.kinds = mix(whole.kinds, kind);
    whole.tags = mix(whole.tags, pos);
    whole.shapes = mix(whole.shapes, word.shape);
    whole.sorts |= 1 << sortOf(word);
  }
  return whole;
}

/** From 0 to 4: a listed name, a common word, an unknown word, mostly a name, or sometimes one. */
function sortOf({ lists, senses, properness }: Word): number {
  if (lists & LISTED_NAME) return 0;
  if (!(senses & PROPER_SENSES)) return senses !== 0 || lists & LOANWORD ? 1 : 2;
  return properness > 0 ? 3 : 4;
}

function addWhole(list: FeatureList, whole: Whole, count: number, vocabulary: Vocabulary): void {
  const { key, text, tags, sorts, before, after } = whole;
  const scripts = hashText(whole.script);
  const form = mix(scripts, Math.min(text.length, 8));
  const lists = vocabulary.listsOf(key);
  list.open(FAMILY.whole);
  list.add(Math.min(count, 8));
  list.add(key);
  list.add(mix(Math.min(count, 3), lists));
  list.addBits(lists);
  list.add(form);
  list.add(whole.kinds);
  list.add(tags);
  list.add(whole.shapes);
  list.add(mix(sorts, scripts));
  list.add(mix(sorts, after.word.key));
  list.add(mix(scripts, after.word.key));
  list.add(mix(scripts, before.word.key));
  list.add(mix(form, after.kind));
  list.add(mix3(before.word.key, after.word.key, scripts));
  list.add(mix3(before.pos, tags, after.pos));
}

function addSingle(list: FeatureList, { key, before, after }: Whole, { word, pos }: Unit): void {
  list.switchTo(FAMILY.single);
  list.add(mix3(word.properness, word.senses, pos));
  list.add(mix(word.senses, after.word.lists));
  list.add(mix(key, after.word.key));
  list.add(mix(key, before.word.key));
}

function addCompound(
  list: FeatureList,
  { text, script, stemKey, sorts }: Whole,
  units: readonly Unit[],
  { first, last }: Candidate,
  vocabulary: Vocabulary,
): void {
  const [opening, closing] = [units[first], units[last]];
  list.switchTo(FAMILY.compound);
  list.add(mix(opening.kind, closing.kind));
  list.add(mix(opening.kind, closing.word.key));
  list.add(mix(opening.word.key, closing.kind));
  list.add(mix(units[last - 1].word.key, closing.word.key));
  list.add(mix(vocabulary.listsOf(stemKey), closing.word.lists));
  list.add(mix(sorts, closing.word.lists));
  list.add(hashText(script, closing.word.key));
  list.add(vocabulary.sensesOf(text));
}

function addKatakana(list: FeatureList, { text, after }: Whole, closing: Word): void {
  list.switchTo(FAMILY.katakana);
  list.add(hashText(text.slice(-2)));
  list.add(hashText(text.slice(-3)));
  list.add(mix(closing.senses === 0 ? 0 : 1, after.word.key));
}

function addHiragana(list: FeatureList, text: string): void {
  list.switchTo(FAMILY.hiragana);
  list.add(hashText(text.slice(-1)));
  list.add(hashText(text.slice(-2)));
  list.add(hashText(text.slice(0, 2)));
}

/** How well the kanji divide into a surname and a given name, however the tokenizer divided them. */
function addKanji(list: FeatureList, text: string, vocabulary: Vocabulary): void {
  const { length } = text;
  list.switchTo(FAMILY.kanji);
  list.add(mix(length, text.charCodeAt(0)));
  list.add(mix(length, text.charCodeAt(length - 1)));
  list.add(mix(length, vocabulary.listsOf(hashText(text[0])) & CHINESE_SURNAME));
  for (let cut = Math.max(1, length - 3); cut < Math.min(length, 4); cut++) {
    const isSurname = vocabulary.sensesOf(text, 0, cut) & SURNAME_SENSE;
    const isGivenName = vocabulary.sensesOf(text, cut) & GIVEN_NAME_SENSE;
    if (isSurname || isGivenName) list.addAlike(mix3(cut, length, isSurname | isGivenName));
  }
}

/** How the sentence ends tells what its topic is: 「Xは、…の都市である」, 「Xは…と話した」. */
function addTopic(list: FeatureList, units: readonly Unit[]): void {
  const ending = units
    .slice(-SENTENCE_ENDING)
    .findLast(({ reach, predicate, word }) => (predicate ? word.script !== 'あ' : reach === 'anywhere'));
  list.switchTo(FAMILY.topic);
  // A plain statement about what someone did ends otherwise than a description does.
  list.add(mix(unitAt(units, units.length - 2).word.key, unitAt(units, units.length - 3).pos));
  if (!ending) return;
  const word = ending.predicate ?? ending.word;
  list.add(word.key);
  list.add(word.lists);
  list.add(lastCharacter(word));
}
