import { hashText } from '../weights.ts';
import type { Unit } from './units.ts';
import { listBits, type Vocabulary } from './vocabulary.ts';

/** A run of a sentence's units that might be a name, from `first` to `last` inclusive. */
export interface Candidate {
  first: number;
  last: number;
}

/** These bounds keep the number of candidates linear in the text. */
const MAX_UNITS = 12;
const MAX_UNITS_WITH_PARTICLE = 4;
const MAX_ENCLOSED_UNITS = 20;
const MAX_KANA = 5;
/** A longer run of nouns with no particle or mark is hardly prose, and not worth the full search. */
const LONGEST_REAL_RUN = 40;
const MAX_UNITS_IN_NOISE = 3;

const CLOSERS = new Map(['「」', '『』', '“”', '""', '()'].map(([opener, closer]) => [opener, closer]));
const HONORIFIC = listBits('honorific');
const KANA_NAME = listBits('givenName', 'place');
const PARTICLES = new Set('はがともにをの、');
const PHRASE_ENDS = new Set('はがと、「');
const NAME_ENDING = /[いうえおかきけこごさしじずたちつとなねのはひほまみむめやよらりるろん]$/;
const READING = /^[あ・ =]$/;

/** The candidates of a sentence, ordered by their first unit. */
export function candidatesOf(units: readonly Unit[], vocabulary: Vocabulary): Candidate[] {
  const candidates: Candidate[] = [];
  for (let first = 0, runEnd = 0; first < units.length; first++) {
    runEnd = Math.max(runEnd, first);
    while (runEnd < units.length && units[runEnd].reach === 'anywhere') runEnd++;
    const lasts: number[] = [];
    addCompounds(lasts, units, first, runEnd - first > LONGEST_REAL_RUN ? MAX_UNITS_IN_NOISE : MAX_UNITS);
    addKanaNames(lasts, units, first, vocabulary);
    addEnclosed(lasts, units, first);
    for (const [index, last] of lasts.entries()) {
      if (lasts.indexOf(last) === index) candidates.push({ first, last });
    }
  }
  return candidates;
}

/** Runs of nouns, which may be joined by marks, or by の if they are short. */
function addCompounds(lasts: number[], units: readonly Unit[], first: number, most: number): void {
  if (units[first].reach === 'joiner') return;
  let limit = Math.min(units.length, first + most);
  for (let last = first; last < limit; last++) {
    const { reach, word } = units[last];
    if (reach === 'nowhere') return;
    if (reach === 'anywhere') lasts.push(last);
    else if (word.text === 'の') limit = Math.min(limit, first + MAX_UNITS_WITH_PARTICLE);
  }
}

/**
 * The tokenizer breaks a name in hiragana into verbs and particles. Any such run counts if it is listed or
 * has an honorific, alone or after one other word (a surname), or if it fills a phrase up to its particle.
 */
function addKanaNames(lasts: number[], units: readonly Unit[], first: number, vocabulary: Vocabulary): void {
  const afterSurname = units[first].word.script !== 'あ';
  if (afterSurname && units[first].reach !== 'anywhere') return;
  const opensPhrase = !afterSurname && (first === 0 || PHRASE_ENDS.has(units[first - 1].word.text));
  const isParticle =
    first > 0 && units[first - 1].reach === 'anywhere' && PARTICLES.has(units[first].word.text);
  if (isParticle) return;
  let key = hashText('');
  let length = 0;
  for (let last = afterSurname ? first + 1 : first; last < units.length; last++) {
    const { text, script } = units[last].word;
    length += text.length;
    if (script !== 'あ' || length > MAX_KANA) return;
    key = hashText(text, key);
    if (length < 2) continue;
    const after = units.at(last + 1)?.word;
    const isHonoured = after && after.lists & HONORIFIC;
    const isArgument = after && opensPhrase && NAME_ENDING.test(text) && PARTICLES.has(after.text);
    if (isHonoured || isArgument || vocabulary.listsOf(key) & KANA_NAME) lasts.push(last);
  }
}

/** All that stands between quotation marks, as a title does, or a reading in parentheses. */
function addEnclosed(lasts: number[], units: readonly Unit[], first: number): void {
  const closer = first > 0 ? CLOSERS.get(units[first - 1].word.text) : undefined;
  if (closer === undefined) return;
  const limit = Math.min(units.length, first + MAX_ENCLOSED_UNITS + 1);
  for (let end = first; end < limit; end++) {
    const { text, script } = units[end].word;
    if (text === closer || (closer === ')' && !READING.test(script))) {
      if (end > first) lasts.push(end - 1);
      return;
    }
  }
}
