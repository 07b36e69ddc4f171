import type { Marker } from '../corpus/document.ts';
import type { Analysis, Bunsetsu, NamedEntity, Token } from '../language/analysis.ts';
import type { Center } from './center.ts';
import type { CenteringRules } from './rules.ts';

/** What decided a marker: a case particle, one of the adjustable rules, the lack of either, or a linguist. */
export type PushReason = 'particle' | 'mo' | 'niwa' | 'dewa' | 'other-particle' | 'no-particle' | 'corrected';

export type SkipReason = 'predicate' | 'modifier' | 'connective' | 'symbol' | 'corrected';

/** What the stack does with one bunsetsu, and why. */
export type Step = { center: Center; reason: PushReason } | { center?: undefined; reason: SkipReason };

const CASE_PARTICLES = new Map<string, Marker>([
  ['は', 'wa'],
  ['が', 'ga'],
  ['に', 'ni'],
  ['を', 'o'],
]);

/** Phrases that IPADIC reads as nouns although they only join sentences. */
const CONNECTIVE =
  /^(?:(?:その|この)(?:後|あと|ため|為|結果|間|際|上|うえ|他|ほか)|それ(?:以来|以降|以後|ゆえ)|一方|他方|以後|以来|反面)$/;

const isNoun = (token: Token) => token.pos.startsWith('名詞');
const isSymbol = (token: Token) => token.pos.startsWith('記号');

/** The words of a bunsetsu after its head, without symbols and whatever stands in parentheses. */
export function tailOf({ tokens }: Analysis, phrase: Bunsetsu): Token[] {
  const tail: Token[] = [];
  let depth = 0;
  for (let index = phrase.headToken + 1; index < phrase.endToken; index++) {
    const token = tokens[index];
    if (token.surface === '(') depth++;
    else if (token.surface === ')') depth = Math.max(0, depth - 1);
    else if (depth === 0 && !isSymbol(token)) tail.push(token);
  }
  return tail;
}

/** The particles with which a tail ends. */
export function particlesOf(tail: readonly Token[]): string[] {
  const first = tail.findLastIndex((token) => !token.pos.startsWith('助詞')) + 1;
  return tail.slice(first).map((token) => token.surface);
}

function markerOf(particles: string[], rules: CenteringRules): { marker: Marker; reason: PushReason } {
  const last = particles.at(-1);
  if (last === undefined) return { marker: 'others', reason: 'no-particle' };
  const ending = particles.slice(-2).join('');
  if (ending === 'には') return { marker: rules.niwa, reason: 'niwa' };
  if (ending === 'では') return { marker: rules.dewa, reason: 'dewa' };
  if (last === 'も' || last === 'でも') return { marker: rules.mo, reason: 'mo' };
  const marker = CASE_PARTICLES.get(last);
  return marker ? { marker, reason: 'particle' } : { marker: 'others', reason: 'other-particle' };
}

/** Why a bunsetsu is no noun phrase; undefined if it is one. */
function skipReasonOf(head: Token, tail: Token[], words: string, isName: boolean): SkipReason | undefined {
  if (tail.some((token) => token.pos.startsWith('動詞'))) return 'predicate';
  if (isName) return undefined;
  if (isSymbol(head)) return 'symbol';
  if (head.pos.startsWith('接続詞') || CONNECTIVE.test(words)) return 'connective';
  if (/^(?:動詞|形容詞|助動詞)/.test(head.pos)) return 'predicate';
  const isAdjectival = head.pos.includes('形容動詞語幹') && /^[なに]$/.test(tail.at(0)?.surface ?? '');
  return isNoun(head) && !isAdjectival ? undefined : 'modifier';
}

function stepOf(analysis: Analysis, index: number, mentions: NamedEntity[], rules: CenteringRules): Step {
  const { text, tokens, phrases } = analysis;
  const phrase = phrases[index];
  if (phrase.marker === 'none') return { reason: 'corrected' };
  if (phrase.firstToken === phrase.endToken) return { reason: 'symbol' };

  let first = phrase.firstToken;
  while (first < phrase.headToken && isSymbol(tokens[first])) first++;
  let last = phrase.headToken;
  while (last + 1 < phrase.endToken && isNoun(tokens[last + 1])) last++;
  const headName = mentions.find((name) => name.firstToken <= last && last < name.endToken);
  const start = Math.min(tokens[first].start, mentions.at(0)?.start ?? Infinity);
  const end = Math.max(tokens[last].end, headName?.end ?? 0);

  const tail = tailOf(analysis, phrase);
  const particles = particlesOf(tail);
  const pushed = (marker: Marker) => ({
    start,
    end,
    phrase: index,
    particle: particles.join(''),
    mentions,
    marker,
  });
  if (phrase.marker) return { center: pushed(phrase.marker), reason: 'corrected' };

  const followsDemonstrative = /^[そこ]の$/.test(tokens[first - 1]?.surface ?? '');
  const words = (followsDemonstrative ? tokens[first - 1].surface : '') + text.slice(start, end);
  const skipReason = skipReasonOf(tokens[phrase.headToken], tail, words, headName !== undefined);
  if (skipReason) return { reason: skipReason };
  const { marker, reason } = markerOf(particles, rules);
  return { center: pushed(marker), reason };
}

/** One step for each bunsetsu of the text. */
export function stepsOf(analysis: Analysis, rules: CenteringRules): Step[] {
  const held = analysis.phrases.map((): NamedEntity[] => []);
  for (const mention of analysis.mentions) held[mention.phrase]?.push(mention);
  return held.map((mentions, index) => stepOf(analysis, index, mentions, rules));
}
