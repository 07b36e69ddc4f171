import { particlesOf, tailOf } from '../../centering/steps.ts';
import { indexAt, type Span } from '../../corpus/span.ts';
import type { Analysis, Bracketed, NamedEntity, Token } from '../../language/analysis.ts';
import { memo } from '../memo.ts';
import { classOf, isListed, isPersonClass, type WordClass } from './word-classes.ts';

/** What can be read off the words without trusting the parse. */
export interface Surface {
  /**
   * The tokens between two names with one letter each, so that constructions are regular expressions:
   * P, L, O or X for a name by its type, n noun, v verb or adjective, a auxiliary, & "and", the
   * particles の, と, は, が, も, に and で, p for any other, and `,` `・` `(` `)` `"` and s for symbols.
   * Parentheses that open and close in between are left out. Undefined for names that are far apart.
   */
  shapeBetween(earlier: NamedEntity, later: NamedEntity): string | undefined;
  /** The innermost parenthesis or quotation around a token. */
  parenthesisAt(token: number): Span | undefined;
  quotationAt(token: number): Span | undefined;
  /** The token indices of the nouns that directly follow a name, such as its title. */
  nounsAfter(name: NamedEntity): number[];
  /** The word class of a token outside names. */
  classAt(token: number): WordClass | undefined;
  /** The dictionary word that ends at a token: 幹事長 for the 長 of 幹事|長, and otherwise its lemma. */
  termAt(token: number): string;
  /** Where a title before a name would be: 首相 in 首相の小泉. */
  nounBefore(name: NamedEntity): number;
  /** The token of a person's title: an office or a trade if there is one, or else an honorific. */
  titleOf(name: NamedEntity): number | undefined;
  /** The particles at the end of a bunsetsu, a compound one whole: について for 京都に|ついて. */
  particles: string[];
  /** Whether a bunsetsu is only the rest of a compound particle, as ついて is. */
  isParticle(phrase: number): boolean;
}

const LONGEST_SHAPE = 48;
const MOST_TITLE_WORDS = 5;
const COMPOUND_PARTICLE = '助詞-格助詞-連語';

const NAME_LETTERS = new Map([
  ['PERSON', 'P'],
  ['LOCATION', 'L'],
  ['ORGANIZATION', 'O'],
]);

/** Whether mentions of a type are dates or sums, which behave as plain nouns. */
export const isAmount = (type: string): boolean => /^(?:DATE|TIME|MONEY|PERCENT)$/.test(type);

const lettersOf = (letter: string, words: string[]) => words.map((word) => [word, letter] as const);
const WORD_LETTERS = new Map([
  ...lettersOf('&', ['や', 'および', '及び', 'ならびに', '並びに', 'そして', 'または', '&', 'とか']),
  ...lettersOf(',', ['、', ',']),
  ...lettersOf('・', ['・', '=', '･', ' ']),
  ...lettersOf('(', ['(']),
  ...lettersOf(')', [')']),
  ...lettersOf('"', ['「', '」', '『', '』', '“', '”', '"']),
]);
const OWN_LETTERS = new Set('のとはがもにで');

const letterOfPos = memo((pos: string): string => {
  if (/^(?:名詞|接頭詞)/.test(pos)) return 'n';
  if (pos.startsWith('助詞')) return 'p';
  if (pos.startsWith('助動詞')) return 'a';
  return pos.startsWith('記号') ? 's' : 'v';
});

const TIME_WORD = /^(?:[年月日時分夜朝昼]|午前|午後|未明|夕方|同日|今年|昨年|[こそ]の日|ごろ|頃)$/;

function letterOf({ surface, pos }: Token, index: number, tokens: Token[]): string {
  const letter = WORD_LETTERS.get(surface) ?? letterOfPos(pos);
  // The comma of 11日、大鵬が neither lists nor apposes.
  if (letter === ',') return TIME_WORD.test(tokens[index - 1]?.surface) ? 's' : ',';
  if (letter === 'p') return OWN_LETTERS.has(surface) ? surface : 'p';
  return letter === 'a' && surface === 'で' ? 'で' : letter;
}

/** For each token, the innermost bracket of one kind around it. */
function enclosuresOf({ tokens, brackets }: Analysis, kind: Bracketed['kind']): (Span | undefined)[] {
  const enclosures = tokens.map((): Span | undefined => undefined);
  for (const bracket of brackets) {
    if (bracket.kind !== kind) continue;
    enclosures.fill(
      bracket,
      Math.max(0, indexAt(tokens, bracket.start)),
      indexAt(tokens, bracket.end - 1) + 1,
    );
  }
  return enclosures;
}

export function surfaceOf(analysis: Analysis): Surface {
  const { tokens, mentions, phrases } = analysis;
  const letters = tokens.map(letterOf);
  for (const { type, firstToken, endToken } of mentions) {
    letters.fill(isAmount(type) ? 'n' : (NAME_LETTERS.get(type) ?? 'X'), firstToken, endToken);
  }
  const shape = letters.join('');
  const terms = tokens.map(({ lemma, pos }, index) => {
    if (shape[index] !== 'n' || index === 0 || !'nLOX'.includes(shape[index - 1])) return lemma;
    const joined = tokens[index - 1].surface + lemma;
    const isAffixed = pos.startsWith('名詞-接尾') && shape[index - 1] === 'n' && !classOf(lemma);
    return isListed(joined) || isAffixed ? joined : lemma;
  });
  const classes = terms.map((term, index) => ('nv'.includes(shape[index]) ? classOf(term) : undefined));
  const parentheses = enclosuresOf(analysis, 'parenthesis');
  const quotations = enclosuresOf(analysis, 'quotation');

  function shapeBetween(earlier: NamedEntity, later: NamedEntity): string | undefined {
    if (earlier.sentence !== later.sentence || later.firstToken - earlier.endToken > LONGEST_SHAPE)
      return undefined;
    return shape.slice(earlier.endToken, later.firstToken).replaceAll(/\([^()]*\)/g, '');
  }

  function nounsAfter({ endToken, phrase }: NamedEntity): number[] {
    const nouns: number[] = [];
    let at = endToken;
    // A reading may stand between a name and its title: 青木宣親(あおき・のりちか)選手.
    if (shape[at] === '(' || shape[at] === ')')
      at = indexAt(tokens, (parentheses[at]?.end ?? tokens[at].end) - 1) + 1;
    const end = Math.min(phrases[phrase].endToken, at + MOST_TITLE_WORDS);
    for (; at < end && 'nL'.includes(shape[at]); at++) {
      if (shape[at] === 'n') nouns.push(at);
    }
    return nouns;
  }

  const nounBefore = ({ firstToken }: NamedEntity) =>
    firstToken - (/[の・,で]/.test(shape[firstToken - 1] ?? '') ? 2 : 1);

  function titleOf(name: NamedEntity): number | undefined {
    const titles = [nounBefore(name), ...nounsAfter(name)].filter((token) => isPersonClass(classes[token]));
    return titles.findLast((token) => classes[token] !== 'honorific') ?? titles.at(0);
  }

  const isParticle = (phrase: number) =>
    phrase > 0 &&
    phrases[phrase - 1].head === phrase &&
    tokens[phrases[phrase].headToken].pos === COMPOUND_PARTICLE;
  const particles = phrases.map((phrase) => particlesOf(tailOf(analysis, phrase)).join(''));
  phrases.forEach(({ headToken }, phrase) => {
    if (!isParticle(phrase)) return;
    particles[phrase - 1] += tokens[headToken].surface + particles[phrase];
    particles[phrase] = '';
  });

  return {
    shapeBetween,
    titleOf,
    nounsAfter,
    parenthesisAt: (token) => parentheses[token],
    quotationAt: (token) => quotations[token],
    termAt: (token) => terms[token],
    nounBefore,
    classAt: (token) => classes[token],
    particles,
    isParticle,
  };
}
