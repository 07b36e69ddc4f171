import type { Token } from '../analysis.ts';
import { valueOfPair, valueOfText } from '../chooser.ts';

type Role = 'noun' | 'verb' | 'adjective' | 'other' | 'dependent' | 'particle' | 'auxiliary' | 'symbol';

/** A token with the hashes that the chunker and the parser build their features from. */
export interface Word {
  token: Token;
  role: Role;
  surface: number;
  lemma: number;
  /** The part of speech: in full, its first two levels, and its first. */
  pos: number;
  subclass: number;
  category: number;
  form: number;
  /** The part of speech and form, with the word itself if it is a grammatical one. */
  grammar: number;
  first: number;
  last: number;
  /** The scripts of its first and last characters, and its length. */
  shape: number;
}

type PartOfSpeech = Pick<Word, 'role' | 'pos' | 'subclass' | 'category'> & { isClosed: boolean };

const ROLES: [RegExp, Role][] = [
  [/^記号-(?!アルファベット)/, 'symbol'],
  [/^助詞/, 'particle'],
  [/^助動詞/, 'auxiliary'],
  [/^(?:動詞|形容詞)-(?:非自立|接尾)|^名詞-(?:非自立|特殊|動詞非自立的|接尾-助動詞語幹)/, 'dependent'],
  [/^名詞|^記号/, 'noun'],
  [/^動詞/, 'verb'],
  [/^形容詞/, 'adjective'],
];

function partOfSpeech(pos: string): PartOfSpeech {
  const [category, subclass = ''] = pos.split('-');
  const role = ROLES.find(([pattern]) => pattern.test(pos))?.[1] ?? 'other';
  return {
    role,
    pos: valueOfText(pos),
    subclass: valueOfText(category + subclass),
    category: valueOfText(category),
    isClosed: ['symbol', 'particle', 'auxiliary', 'dependent'].includes(role),
  };
}

function scriptOf(code: number): number {
  if (code >= 0x4e00) return 1;
  if (code >= 0x30a1) return 2;
  if (code >= 0x3041) return 3;
  if (code >= 0x30 && code <= 0x39) return 4;
  return code >= 0x41 && code <= 0x7a ? 5 : 6;
}

const COMMA = valueOfText('、');
const NUMBER = valueOfText('0');

/** Grammatical words that are also written in kanji. */
const KANA_SPELLINGS = new Map(
  Object.entries({
    事: 'こと',
    為: 'ため',
    時: 'とき',
    出来る: 'できる',
    頂く: 'いただく',
    頂ける: 'いただける',
    下さる: 'くださる',
    致す: 'いたす',
    無い: 'ない',
    有る: 'ある',
    良い: 'よい',
    いい: 'よい',
  }).map(([kanji, kana]) => [valueOfText(kanji), valueOfText(kana)]),
);

const LIGHT_VERBS = new Set(['する', 'できる', '出来る', 'いたす', '致す', 'なさる']);

/** Describes tokens, remembering IPADIC's seventy or so parts of speech. */
export class WordReader {
  readonly #known = new Map<string, PartOfSpeech>();

  #partOf({ pos }: Token): PartOfSpeech {
    let part = this.#known.get(pos);
    if (!part) this.#known.set(pos, (part = partOfSpeech(pos)));
    return part;
  }

  read(token: Token): Word {
    const part = this.#partOf(token);
    const first = token.surface.charCodeAt(0) | 0;
    const last = token.surface.charCodeAt(token.surface.length - 1) | 0;
    const isNumber = scriptOf(first) === 4 && scriptOf(last) === 4;
    const written = isNumber ? NUMBER : token.pos === '記号-読点' ? COMMA : valueOfText(token.surface);
    const inflects = token.form !== '';
    const writtenLemma = inflects ? valueOfText(token.lemma) : written;
    const lemma = KANA_SPELLINGS.get(writtenLemma) ?? writtenLemma;
    const surface = inflects ? written : lemma;
    const form = inflects ? valueOfText(token.form) : 0;
    return {
      token,
      role: part.role,
      surface,
      lemma,
      pos: part.pos,
      subclass: part.subclass,
      category: part.category,
      form,
      grammar: valueOfPair(valueOfPair(part.pos, form), part.isClosed || token.lemma === 'する' ? lemma : 0),
      first,
      last,
      shape: 64 * Math.min(token.surface.length, 4) + 8 * scriptOf(first) + scriptOf(last),
    };
  }

  /**
   * The index of a bunsetsu's last content word, or failing that its first word that is no symbol.
   * In 訪問する it is the noun, which carries the meaning.
   */
  headOf(tokens: readonly Token[]): number {
    let fallback = 0;
    for (let index = tokens.length - 1; index >= 0; index--) {
      const { role, isClosed } = this.#partOf(tokens[index]);
      const isLight = role === 'verb' && index > 0 && LIGHT_VERBS.has(tokens[index].lemma);
      if (!isClosed && !isLight) return index;
      if (role !== 'symbol') fallback = index;
    }
    return fallback;
  }
}
