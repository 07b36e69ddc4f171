import { hashText, mix } from '../weights.ts';
import type { Candidate } from './candidates.ts';
import type { FeatureList, Features } from './feature-list.ts';
import type { Unit } from './units.ts';
import { GIVEN_NAME_SENSE, listBits, SURNAME_SENSE, type Vocabulary, type Word } from './vocabulary.ts';

/** Each unit has a group of features for each of these places in a name. The candidates' groups follow. */
export const AS_FIRST = 0;
export const AS_LAST = 1;
export const AS_PART = 2;
export const UNIT_GROUPS = 3;
const AS_WHOLE = 3;
/** The family of the second pass, which shares a table of weights with these. */
export const IN_DOCUMENT = 4;

const NO_WORD: Word = { text: ' ', key: 0, script: '', shape: 0, lists: 0, senses: 0, properness: 0 };
const EDGE: Unit = {
  start: 0,
  end: 0,
  word: NO_WORD,
  pos: 0,
  kind: 0,
  reach: 'nowhere',
  predicate: undefined,
};

const unitAt = (units: readonly Unit[], index: number): Unit =>
  index >= 0 && index < units.length ? units[index] : EDGE;
const firstCharacter = ({ text }: Word): number => text.charCodeAt(0);
const lastCharacter = ({ text }: Word): number => text.charCodeAt(text.length - 1);
const mix3 = (a: number, b: number, c: number): number => mix(mix(a, b), c);

/** How far the features look for the end of a compound, and for the predicate after it. */
const LOOK_AHEAD = 6;
const TOPIC_ENDS = new Set(['は', '(', 'と']);
const LONGEST_KANA_NAME = 5;
const LONGEST_SPELT = 12;
const CHINESE_SURNAME = listBits('chineseSurname');

/** The features of one sentence, collected in the list. */
export function listFeatures(
  list: FeatureList,
  units: readonly Unit[],
  candidates: readonly Candidate[],
  vocabulary: Vocabulary,
): Features {
  const places = new Uint8Array(units.length);
  for (const { first, last } of candidates) {
    places[first] |= 1 << AS_FIRST;
    places[last] |= 1 << AS_LAST;
    for (let index = first; index <= last; index++) places[index] |= 1 << AS_PART;
  }
  list.clear();
  for (let index = 0; index < units.length; index++) {
    list.open(AS_FIRST);
    if (places[index] & (1 << AS_FIRST)) addFirst(list, units, index);
    list.open(AS_LAST);
    if (places[index] & (1 << AS_LAST)) addLast(list, units, index);
    list.open(AS_PART);
    if (places[index] & (1 << AS_PART)) addPart(list, units[index]);
  }
  for (const candidate of candidates) {
    list.open(AS_WHOLE);
    addWhole(list, units, candidate, vocabulary);
  }
  return list.close();
}

/** What the two ends of a name have in common: the unit there, and the two outside it. */
function addEdge(list: FeatureList, inner: Unit, near: Unit, far: Unit): void {
  list.add(inner.word.key);
  list.add(inner.kind);
  list.addBits(inner.word.lists);
  list.add(mix(inner.word.senses, inner.word.shape));
  list.add(near.word.key);
  list.add(near.pos);
  list.addBits(near.word.lists);
  list.add(mix(near.word.senses, near.word.shape));
  list.add(mix(near.word.key, inner.pos));
  list.add(mix(near.kind, inner.kind));
  list.add(mix(near.kind, inner.word.key));
  list.add(mix(near.word.key, far.word.key));
  list.add(mix(near.word.key, far.kind));
  list.add(far.word.key);
}

function addFirst(list: FeatureList, units: readonly Unit[], index: number): void {
  const { word } = units[index];
  const before = unitAt(units, index - 1);
  addEdge(list, units[index], before, unitAt(units, index - 2));
  list.add(firstCharacter(word));
  list.add(lastCharacter(before.word));
  list.add(mix(before.word.key, lastCharacter(unitAt(units, index - 2).word)));
}

function addLast(list: FeatureList, units: readonly Unit[], index: number): void {
  const { word } = units[index];
  const after = unitAt(units, index + 1);
  addEdge(list, units[index], after, unitAt(units, index + 2));
  list.add(lastCharacter(word));
  list.add(firstCharacter(after.word));
  list.add(lastCharacter(after.word));

  // The word that ends the compound (首相 in 小泉元首相), or the one that governs it.
  let end = index + 1;
  while (end <= index + LOOK_AHEAD && unitAt(units, end).reach === 'anywhere') end++;
  const isInCompound = end > index + 1;
  const head = isInCompound ? units[end - 1].word : predicateAfter(units, end);
  const link = isInCompound ? Math.min(end - index, 3) : after.word.key;
  list.add(mix(link, head.key));
  list.add(mix(link, head.lists));
  list.add(mix3(link, head.lists, units[index].pos));
}

function predicateAfter(units: readonly Unit[], particle: number): Word {
  for (let index = particle + 1; index <= particle + LOOK_AHEAD; index++) {
    const { predicate } = unitAt(units, index);
    if (predicate) return predicate;
  }
  return NO_WORD;
}

function addPart(list: FeatureList, { word, kind }: Unit): void {
  list.add(word.key);
  list.add(kind);
  list.add(mix(word.properness, word.senses));
  const { text, script } = word;
  const length = Math.min(text.length, LONGEST_SPELT);
  if (script === '漢') {
    for (let index = 0; index < length; index++) list.addAlike(text.charCodeAt(index));
  } else if (script === 'ア') {
    // Runs of two and three letters, with 0 for the word's edges.
    let [twoBack, oneBack] = [0, 0];
    for (let index = 0; index <= length; index++) {
      const letter = index < length ? text.charCodeAt(index) : 0;
      list.addAlike(mix(oneBack, letter));
      if (index > 0) list.addAlike(mix3(twoBack + 1, oneBack, letter));
      [twoBack, oneBack] = [oneBack, letter];
    }
  }
}

function addWhole(
  list: FeatureList,
  units: readonly Unit[],
  { first, last }: Candidate,
  vocabulary: Vocabulary,
): void {
  const [before, after] = [unitAt(units, first - 1), unitAt(units, last + 1)];
  const [opening, closing] = [units[first], units[last]];
  const count = last - first + 1;
  let key = opening.word.key;
  let stemKey = 0;
  let { script, text } = opening.word;
  let kinds = opening.kind;
  let tags = opening.pos;
  let shapes = opening.word.shape;
  for (let index = first + 1; index <= last; index++) {
    const { word, kind, pos } = units[index];
    stemKey = key;
    key = hashText(word.text, key);
    text += word.text;
    if (!script.endsWith(word.script)) script += word.script;
    kinds = mix(kinds, kind);
    tags = mix(tags, pos);
    shapes = mix(shapes, word.shape);
  }
  const scripts = hashText(script);
  const lists = vocabulary.listsOf(key);
  const size = Math.min(count, 3);
  const form = mix(scripts, Math.min(text.length, 8));

  list.add(Math.min(count, 8));
  list.add(key);
  list.add(mix(size, lists));
  list.addBits(lists);
  list.add(form);
  list.add(kinds);
  list.add(tags);
  list.add(shapes);
  list.add(mix(scripts, after.word.key));
  list.add(mix(scripts, before.word.key));
  list.add(mix(form, after.kind));
  list.add(mix3(before.word.key, after.word.key, scripts));
  list.add(mix3(before.pos, tags, after.pos));
  if (count === 1) {
    list.add(mix3(opening.word.properness, opening.word.senses, opening.pos));
    list.add(mix(opening.word.senses, after.word.lists));
    list.add(mix(key, after.word.key));
    list.add(mix(key, before.word.key));
  } else {
    list.skip(4);
    list.add(mix(opening.kind, closing.kind));
    list.add(mix(opening.kind, closing.word.key));
    list.add(mix(opening.word.key, closing.kind));
    list.add(mix(units[last - 1].word.key, closing.word.key));
    list.add(mix(vocabulary.listsOf(stemKey), closing.word.lists));
    list.add(mix(scripts, closing.word.key));
    list.add(count <= 3 ? vocabulary.sensesOf(text) : 0);
  }
  if (closing.word.script === 'ア') {
    // The tokenizer divides an unknown word in katakana wherever it finds a known one.
    list.addAlike(hashText(text.slice(-2), 1));
    list.addAlike(hashText(text.slice(-3), 2));
    list.addAlike(mix(units[last].word.senses === 0 ? -20 : -21, after.word.key));
  }
  if (script === 'あ' && text.length <= LONGEST_KANA_NAME) {
    list.addAlike(hashText(text.slice(-1), 3));
    list.addAlike(hashText(text.slice(-2), 4));
    list.addAlike(hashText(text.slice(0, 2), 5));
  }
  if (first === 0 && TOPIC_ENDS.has(after.word.text)) addDefinition(list, units);
  if (script === '漢' && text.length <= 6) addKanjiName(list, text, vocabulary);
}

/** How the sentence ends tells what its topic is: 「Xは、…の都市である」, 「Xは…と話した」. */
function addDefinition(list: FeatureList, units: readonly Unit[]): void {
  const ending = units
    .slice(-LOOK_AHEAD)
    .findLast(({ reach, predicate, word }) => (predicate ? word.script !== 'あ' : reach === 'anywhere'));
  if (!ending) return;
  const word = ending.predicate ?? ending.word;
  list.addAlike(mix(-30, word.key));
  list.addAlike(mix(-31, word.lists));
  list.addAlike(mix(-32, lastCharacter(word)));
}

/** How well the kanji divide into a surname and a given name, however the tokenizer divided them. */
function addKanjiName(list: FeatureList, text: string, vocabulary: Vocabulary): void {
  const { length } = text;
  for (let cut = Math.max(1, length - 3); cut < Math.min(length, 4); cut++) {
    const isSurname = vocabulary.sensesOf(text, 0, cut) & SURNAME_SENSE;
    const isGivenName = vocabulary.sensesOf(text, cut) & GIVEN_NAME_SENSE;
    if (isSurname || isGivenName) list.addAlike(mix3(cut, length, isSurname | isGivenName));
  }
  if (vocabulary.listsOf(hashText(text[0])) & CHINESE_SURNAME) list.addAlike(length);
  list.addAlike(mix(length + 40, text.charCodeAt(0)));
  list.addAlike(mix(-length, text.charCodeAt(length - 1)));
}
