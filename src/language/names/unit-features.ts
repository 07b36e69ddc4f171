import { mix } from '../weights.ts';
import type { Candidate } from './candidates.ts';
import { FAMILY, mix3, type FeatureList, type Features } from './feature-list.ts';
import { NO_UNIT, unitAt, type Unit } from './units.ts';
import type { Word } from './vocabulary.ts';

/** Each unit has a group of features for each of these places in a name. */
export const AS_FIRST = 0;
export const AS_LAST = 1;
export const AS_PART = 2;
export const UNIT_GROUPS = 3;

export const firstCharacter = ({ text }: Word): number => text.charCodeAt(0);
export const lastCharacter = ({ text }: Word): number => text.charCodeAt(text.length - 1);

/** How far the features look for the end of a compound, and for the predicate after it. */
const LOOK_AHEAD = 6;
const LONGEST_SPELT = 12;

/** The features that candidates share through their units. A group that no candidate needs is empty. */
export function unitFeatures(
  list: FeatureList,
  units: readonly Unit[],
  candidates: readonly Candidate[],
): Features {
  const places = new Uint8Array(units.length);
  for (const { first, last } of candidates) {
    places[first] |= 1 << AS_FIRST;
    places[last] |= 1 << AS_LAST;
    for (let index = first; index <= last; index++) places[index] |= 1 << AS_PART;
  }
  list.clear();
  for (let index = 0; index < units.length; index++) {
    list.open(FAMILY.firstUnit);
    if (places[index] & (1 << AS_FIRST)) addFirst(list, units, index);
    list.open(FAMILY.lastUnit);
    if (places[index] & (1 << AS_LAST)) addLast(list, units, index);
    list.open(FAMILY.anyUnit);
    if (places[index] & (1 << AS_PART)) addPart(list, units[index]);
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
  const [before, earlier] = [unitAt(units, index - 1), unitAt(units, index - 2)];
  addEdge(list, units[index], before, earlier);
  list.add(firstCharacter(units[index].word));
  list.add(lastCharacter(before.word));
  list.add(mix(before.word.key, lastCharacter(earlier.word)));
}

function addLast(list: FeatureList, units: readonly Unit[], index: number): void {
  const after = unitAt(units, index + 1);
  addEdge(list, units[index], after, unitAt(units, index + 2));
  list.add(lastCharacter(units[index].word));
  list.add(firstCharacter(after.word));
  list.add(lastCharacter(after.word));

  // The word that ends the compound (首相 in 小泉元首相), or else the one that governs it.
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
  return NO_UNIT.word;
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
    for (let index = 0, twoBack = 0, oneBack = 0; index <= length; index++) {
      const letter = index < length ? text.charCodeAt(index) : 0;
      list.addAlike(mix(oneBack, letter));
      if (index > 0) list.addAlike(mix3(twoBack + 1, oneBack, letter));
      twoBack = oneBack;
      oneBack = letter;
    }
  }
}
