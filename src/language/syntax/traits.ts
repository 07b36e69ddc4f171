import { valueOfPair } from '../chooser.ts';
import type { Word, WordReader } from './words.ts';

export const NOMINAL = 1;
const VERBAL = 2;
const ADJECTIVAL = 3;
/** A noun with だ or である. */
const COPULAR = 4;
export const OTHER = 5;

/** What the parser knows of one bunsetsu. The numbers are hashes or small codes. */
export interface Traits {
  head: Word;
  first: Word;
  /** Its last word that is no symbol. */
  last: Word;
  /** NOMINAL, VERBAL and so on. */
  type: number;
  /** All the words after the head, but for symbols. */
  tail: number;
  /** How it attaches: its closing particles, or else the form or class of its last word. */
  link: number;
  /** Its type, link and comma, which say what kind of clause or phrase it ends. */
  outline: number;
  /** The symbols after its last word. */
  punctuation: number;
  hasComma: boolean;
  isTopic: boolean;
  /** The brackets that it opens, less those that it closes. */
  opens: number;
  length: number;
}

function typeOf(words: readonly Word[], head: number): number {
  const { role, token } = words[head];
  if (role === 'verb' || token.pos.includes('連語')) return VERBAL;
  if (role === 'adjective') return ADJECTIVAL;
  let type = role === 'other' ? OTHER : NOMINAL;
  for (let index = head + 1; index < words.length; index++) {
    if (words[index].token.pos.startsWith('動詞')) return VERBAL;
    if (words[index].role === 'auxiliary') type = token.pos.includes('形容動詞') ? ADJECTIVAL : COPULAR;
  }
  return type;
}

export function traitsOf(words: readonly Word[], reader: WordReader): Traits {
  const head = reader.headOf(words.map(({ token }) => token));
  let tail = 0;
  let particles = 0;
  let punctuation = 0;
  let opens = 0;
  let hasComma = false;
  let last = words[head];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (word.token.pos === '記号-括弧開') opens++;
    if (word.token.pos === '記号-括弧閉') opens--;
    if (index <= head) continue;
    if (word.role === 'symbol') {
      punctuation = valueOfPair(punctuation, word.surface);
      hasComma ||= word.token.pos === '記号-読点';
      continue;
    }
    last = word;
    punctuation = 0;
    tail = valueOfPair(tail, word.surface);
    particles = word.role === 'particle' ? valueOfPair(particles, word.grammar) : 0;
  }
  const type = typeOf(words, head);
  const link = particles || (last.form === 0 ? last.grammar : valueOfPair(last.category, last.form));
  return {
    head: words[head],
    first: words.find(({ role }) => role !== 'symbol') ?? words[0],
    last,
    type,
    tail,
    link,
    outline: valueOfPair(link, 2 * type + Number(hasComma)),
    punctuation,
    hasComma,
    isTopic: last.token.surface === 'は',
    opens,
    length: Math.min(words.length, 6),
  };
}
