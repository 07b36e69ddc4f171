import type { Span } from '../../corpus/span.ts';
import type { Token } from '../analysis.ts';
import { cutToken } from '../cut-tokens.ts';
import { hashText, mix } from '../weights.ts';
import { SHORT_COUNTRIES } from './lists/countries.ts';
import { listBits, wordsOf, type Vocabulary, type Word } from './vocabulary.ts';

/** Where in a name a unit may stand: anywhere, anywhere but last, only between others, or nowhere. */
export type Reach = 'anywhere' | 'prefix' | 'joiner' | 'nowhere';

/** A token, or a part of one where a name may start or end inside it, as 中 does in 訪中. */
export interface Unit extends Span {
  word: Word;
  /** The key of its part of speech. A part's also tells it from a whole token. */
  pos: number;
  /** The key of its part of speech, script and lists: the word without its identity. */
  kind: number;
  reach: Reach;
  /** The lemma of a verb, an adjective or a verbal noun. */
  predicate: Word | undefined;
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

const JOINERS = new Set([...wordsOf("・ = ゠ の ノ 之 & - ‐ − . ' ’ / : , 〜 ~"), ' ']);
const LISTED_NAME = listBits('givenName', 'place');

export function unitsOf(text: string, tokens: readonly Token[], vocabulary: Vocabulary): Unit[] {
  const units: Unit[] = [];
  for (const token of tokens) {
    let rest = token;
    for (let cut = cutIn(rest); cut > 0; cut = cutIn(rest)) {
      const [first, second] = cutToken(text, rest, rest.start + cut);
      units.push(unitOf(first, 1, vocabulary));
      rest = second;
    }
    units.push(unitOf(rest, rest === token ? 0 : 2, vocabulary));
  }
  return units;
}

function cutIn({ surface, start, end }: Token): number {
  if (surface.length < 2 || surface.length !== end - start) return 0;
  return CUTS.exec(surface)?.[0].length ?? 0;
}

/** `part` is 0 for a whole token, 1 for a part that more follows, and 2 for the last part. */
function unitOf(token: Token, part: number, vocabulary: Vocabulary): Unit {
  const word = vocabulary.word(token.surface);
  const pos = mix(hashText(token.pos), part);
  const isPredicate =
    token.pos === '動詞-自立' || token.pos === '形容詞-自立' || token.pos === '名詞-サ変接続';
  return {
    start: token.start,
    end: token.end,
    word,
    pos,
    kind: mix(mix(pos, word.lists), hashText(word.script)),
    reach: reachOf(token, word),
    predicate: isPredicate ? vocabulary.word(token.lemma) : undefined,
  };
}

function reachOf({ pos }: Token, { text, script, lists }: Word): Reach {
  if (JOINERS.has(text)) return 'joiner';
  if (lists & LISTED_NAME) return 'anywhere';
  if (pos.startsWith('接頭詞')) return script === 'あ' ? 'prefix' : 'anywhere';
  if (!script.includes('あ')) return /[漢アAa0%$¥€]/.test(script) ? 'anywhere' : 'nowhere';
  const isContentNoun =
    pos.startsWith('名詞') && !pos.startsWith('名詞-非自立') && !pos.startsWith('名詞-代名詞');
  return isContentNoun ? 'anywhere' : 'nowhere';
}
