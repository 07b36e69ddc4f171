import type { Span } from '../../corpus/span.ts';
import type { Token } from '../analysis.ts';
import { cutToken } from '../cut-tokens.ts';
import { hashText, mix } from '../weights.ts';
import { SHORT_COUNTRIES } from './lists/countries.ts';
import { listBits, wordsOf, type Vocabulary, type Word } from './vocabulary.ts';

/** Where in a name a unit may stand: anywhere, anywhere but last, only between others, or nowhere. */
export type Reach = 'anywhere' | 'prefix' | 'joiner' | 'nowhere';

/**
 * A token; or a part of one where a name may start or end inside it, as 中 does in 訪中; or the pieces of an
 * unknown word in katakana, put back together.
 */
export interface Unit extends Span {
  word: Word;
  /** The key of its part of speech, and of whether it is a whole token. */
  pos: number;
  /** The key of its part of speech, script and lists: the word without its identity. */
  kind: number;
  reach: Reach;
  /** The lemma of a verb, an adjective or a verbal noun. */
  predicate: Word | undefined;
}

/** What lies beyond either end of a sentence. */
export const NO_UNIT: Unit = {
  start: 0,
  end: 0,
  word: { text: ' ', key: 0, script: '', shape: 0, lists: 0, senses: 0, properness: 0 },
  pos: 0,
  kind: 0,
  reach: 'nowhere',
  predicate: undefined,
};

export const unitAt = (units: readonly Unit[], index: number): Unit =>
  index >= 0 && index < units.length ? units[index] : NO_UNIT;

/** What holds for every token of one spelling and part of speech. */
interface Traits extends Omit<Unit, keyof Span> {
  tag: string;
  lemma: string;
  /** The length of its first unit if it is cut, or else 0. */
  cut: number;
  /** The traits of the same spelling under another part of speech. */
  next: Traits | undefined;
}

const COUNTRY = `[${wordsOf(SHORT_COUNTRIES).join('')}]`;

/** Each matches the part of a token before the place where it is cut. */
const CUTS = new RegExp(
  [
    `^${COUNTRY}(?=${COUNTRY}+$)`,
    `^[訪来在駐渡対反親全滞離帰](?=${COUNTRY}$)`,
    `^${COUNTRY}(?=(?:軍|兵|系|紙|側|ドル|大陸|政府)$)`,
    '^[都道府県市区町村駅湾藩城](?=(?:内|外|下|長|民|立|営|議|知事|前|岸|主)$)',
    '^..+(?=(?:人|製|産|主義|天皇|地方|戦争|時代)$)',
    '^.(?=氏$)',
    '^日本(?=一$)',
    '^[^\\p{L}\\p{N}\\p{M}](?=[!-/:-@[-`{-~、。「」『』]+$)',
  ].join('|'),
  'u',
);

const JOINERS = new Set([...wordsOf("・ = ゠ の & - ‐ − . ' ’ / : , 〜 ~"), ' ']);
const LISTED_NAME = listBits('givenName', 'place');
const SELF_STANDING = listBits('country', 'place', 'organization', 'foreignSurname', 'title', 'role');
const PREDICATES = new Set(['動詞-自立', '形容詞-自立', '名詞-サ変接続']);

/** Enough for the words of a novel, in a few megabytes. */
const REMEMBERED_WORDS = 50_000;
const LONGEST_JOINED = 16;

/** Divides sentences into units. */
export class UnitReader {
  readonly vocabulary: Vocabulary;
  readonly #traits = new Map<string, Traits>();

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
  }

  unitsOf(text: string, tokens: readonly Token[]): Unit[] {
    const units: Unit[] = [];
    for (const token of tokens) {
      const traits = this.#traitsOf(token);
      if (traits.cut > 0 && token.surface.length === token.end - token.start) {
        this.#addParts(units, text, token);
      } else if (units.length > 0 && this.#isPiece(units[units.length - 1].word, traits.word)) {
        const { start, word } = units[units.length - 1];
        const surface = word.text + token.surface;
        units[units.length - 1] = this.#unitOf({
          ...token,
          start,
          surface,
          lemma: surface,
          pos: '名詞-joined',
        });
      } else {
        units.push(placed(token, traits));
      }
    }
    return units;
  }

  #addParts(units: Unit[], text: string, token: Token): void {
    let rest = token;
    for (let { cut } = this.#traitsOf(rest); cut > 0; { cut } = this.#traitsOf(rest)) {
      const [first, second] = cutToken(text, rest, rest.start + cut);
      units.push(this.#unitOf({ ...first, pos: `${token.pos}-first` }));
      rest = second;
    }
    units.push(this.#unitOf({ ...rest, pos: `${token.pos}-last` }));
  }

  /** Whether two words in katakana are really one, as ブルー and ノ are. */
  #isPiece(first: Word, second: Word): boolean {
    if (first.script !== 'ア' || second.script !== 'ア') return false;
    const lengths = [first.text.length, second.text.length];
    if (lengths[0] + lengths[1] > LONGEST_JOINED) return false;
    if (this.vocabulary.listsOf(hashText(second.text, first.key)) !== 0) return true;
    const isName = (word: Word) => word.text.length > 2 && (word.lists & SELF_STANDING) !== 0;
    return Math.min(...lengths) <= 2 && !isName(first) && !isName(second);
  }

  #unitOf(token: Token): Unit {
    return placed(token, this.#traitsOf(token));
  }

  #traitsOf({ surface, pos: tag, lemma }: Token): Traits {
    const known = this.#traits.get(surface);
    for (let traits = known; traits; traits = traits.next) {
      if (traits.tag === tag && (!traits.predicate || traits.lemma === lemma)) return traits;
    }
    if (this.#traits.size >= REMEMBERED_WORDS) this.#traits.clear();
    const word = known?.word ?? this.vocabulary.word(surface);
    const pos = hashText(tag);
    const traits = {
      word,
      pos,
      kind: mix(mix(pos, word.lists), hashText(word.script)),
      reach: reachOf(tag, word),
      predicate: PREDICATES.has(tag) ? this.vocabulary.word(lemma) : undefined,
      tag,
      lemma,
      cut: known?.cut ?? CUTS.exec(surface)?.[0].length ?? 0,
      next: known,
    };
    this.#traits.set(surface, traits);
    return traits;
  }
}

function placed({ start, end }: Span, { word, pos, kind, reach, predicate }: Traits): Unit {
  return { start, end, word, pos, kind, reach, predicate };
}

function reachOf(pos: string, { text, script, lists }: Word): Reach {
  if (JOINERS.has(text)) return 'joiner';
  if (lists & LISTED_NAME) return 'anywhere';
  if (pos.startsWith('接頭詞')) return script === 'あ' ? 'prefix' : 'anywhere';
  if (!script.includes('あ')) return /[漢アAa0%$¥€]/.test(script) ? 'anywhere' : 'nowhere';
  const isContentNoun =
    pos.startsWith('名詞') && !pos.startsWith('名詞-非自立') && !pos.startsWith('名詞-代名詞');
  return isContentNoun ? 'anywhere' : 'nowhere';
}
