/** The predicate that each noun phrase belongs to. All numbers are indices of bunsetsu. */
import { tailOf } from '../../centering/steps.ts';
import type { Analysis } from '../../language/analysis.ts';
import type { Surface } from './surface.ts';

/** The place of a noun phrase in its clause. */
export interface Slot {
  /** The nouns that it modifies, in turn: 病院 for 大阪 in 大阪の病院で. */
  via: number[];
  /** The last of those, or the phrase itself; it bears the particle. */
  argument: number;
  /** The same as `argument` in a noun predicate such as 大阪出身だ. */
  predicate: number;
}

export interface Clauses {
  dependents: number[][];
  /** Whether a bunsetsu holds a verb, an adjective or a copula. */
  isVerbal: boolean[];
  slotOf: (phrase: number) => Slot;
  /** The noun that a predicate modifies, if it heads a relative clause. */
  modifiedBy: (predicate: number) => number | undefined;
  /** The token that carries a bunsetsu's meaning: 訪問 in 訪問中, 選手 in 選手ら, 行っ in 行ったことがある. */
  keyToken: (phrase: number) => number;
}

/** How far up the tree, and over how many dependents of one phrase, any search goes. */
export const LONGEST_CLIMB = 6;
const MOST_DEPENDENTS = 12;

const LIGHT_WORD = /^(?:する|できる|いたす|なさる|れる|られる|ら|たち|達|中|後|時|前|など|等|自身|さん)$/;

const ADNOMINAL = /(?:の|いう|いった|関する|対する|おける|よる|めぐる)$/;

export function clausesOf(analysis: Analysis, surface: Surface): Clauses {
  const { tokens, phrases } = analysis;
  const { particles } = surface;
  const heads = phrases.map(({ head }, index) =>
    head === index + 1 && surface.isParticle(head) ? phrases[head].head : head,
  );
  const dependents = phrases.map((): number[] => []);
  heads.forEach((head, index) => {
    if (head >= 0 && !surface.isParticle(index) && dependents[head].length < MOST_DEPENDENTS)
      dependents[head].push(index);
  });
  const endings = phrases.map((phrase) => [tokens[phrase.headToken], ...tailOf(analysis, phrase)]);
  const isVerbal = endings.map((words) => words.some(({ pos }) => /^(?:動詞|形容詞|助動詞)/.test(pos)));

  function keyToken(phrase: number): number {
    const { firstToken, headToken } = phrases[phrase];
    let token = headToken;
    const isExperience =
      token - 4 >= firstToken && tokens[token - 2].lemma === 'こと' && tokens[token - 3].lemma === 'た';
    if (isExperience) token -= 4;
    while (token > firstToken && LIGHT_WORD.test(tokens[token].lemma)) token--;
    return token;
  }

  function joinsNoun(phrase: number): boolean {
    const [head, { kind }] = [heads[phrase], phrases[phrase]];
    if (ADNOMINAL.test(particles[phrase])) return true;
    if (isVerbal[head] || !tokens[phrases[head].headToken].pos.startsWith('名詞')) return false;
    return (
      particles[phrase] === '' || particles[phrase] === 'や' || (kind !== 'D' && particles[phrase] === 'と')
    );
  }

  function slotOf(phrase: number): Slot {
    const via: number[] = [];
    let argument = phrase;
    while (via.length < LONGEST_CLIMB) {
      const head = heads[argument];
      if (head < 0 || isVerbal[argument]) break;
      if (!joinsNoun(argument)) return { via, argument, predicate: head };
      // A noun with an object, as in 大阪を訪問中の, is a predicate itself.
      if (dependents[argument].some((dependent) => /^[をにへ]$/.test(particles[dependent]))) break;
      via.push((argument = head));
    }
    return { via, argument, predicate: argument };
  }

  function modifiedBy(predicate: number): number | undefined {
    const head = heads[predicate];
    if (head < 0 || !tokens[phrases[head].headToken].pos.startsWith('名詞')) return undefined;
    const isVerbalNoun = endings[head].some(({ pos }) => pos.startsWith('動詞'));
    const last = endings[predicate][endings[predicate].length - 1];
    return !isVerbalNoun && (/基本形|体言接続/.test(last.form) || last.surface === 'の') ? head : undefined;
  }

  return { dependents, isVerbal, slotOf, modifiedBy, keyToken };
}
