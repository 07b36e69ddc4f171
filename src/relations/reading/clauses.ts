/** Who does what: the predicate that a noun phrase belongs to, and the subject of each predicate. */
import { tailOf } from '../../centering/steps.ts';
import type { Analysis } from '../../language/analysis.ts';
import type { Reference } from './anaphors.ts';
import type { Surface } from './surface.ts';
import { isPersonClass } from './word-classes.ts';

/** The place of a noun phrase in its clause. All numbers are bunsetsu. */
export interface Slot {
  /** The nouns that it modifies, in turn: 病院 for 大阪 in 大阪の病院で. */
  via: number[];
  /** The last of those, or the phrase itself; it bears the particle. */
  argument: number;
  /** The same as `argument` in a noun predicate such as 大阪出身だ. */
  predicate: number;
}

export interface Subject {
  /** The bunsetsu of the person or organization that acts. */
  phrase?: number;
  /** Whether it is said in this clause, is the noun that the clause modifies, or comes from further off. */
  source: 'own' | 'relative' | 'shared' | 'speaker' | 'zero';
  /** A subject on the way there that is no agent, such as 試合 or 出身. */
  thing?: number;
}

export interface Clauses {
  slotOf(phrase: number): Slot;
  subjectOf(predicate: number): Subject;
  /** The noun that a predicate modifies, if it heads a relative clause. */
  modifiedBy(predicate: number): number | undefined;
  /** The token that carries a bunsetsu's meaning: 訪問 in 訪問した, and 選手 in 選手ら. */
  keyToken(phrase: number): number;
  dependents: number[][];
}

const LONGEST_CLIMB = 6;
const LIGHT_WORD = /^(?:する|できる|いたす|なさる|れる|られる|ら|たち|達|中|後|時|前|など|自身)$/;
const SPEAKER = /^(?:私|わたし|僕|ぼく|俺|おれ|自分)$/;

export function clausesOf(analysis: Analysis, surface: Surface, references: Reference[]): Clauses {
  const { tokens, phrases, sentences } = analysis;
  const { particles } = surface;
  const dependents = phrases.map((): number[] => []);
  phrases.forEach(({ head }, index) => dependents[head]?.push(index));
  const typeAt = new Map<number, string>();
  for (const { phrase, type, firstToken } of references) {
    if (!surface.parenthesisAt(firstToken) && typeAt.get(phrase) !== 'PERSON') typeAt.set(phrase, type);
  }
  const quotationOf = (phrase: number) => surface.quotationAt(phrases[phrase].headToken);

  function keyToken(phrase: number): number {
    let token = phrases[phrase].headToken;
    while (token > phrases[phrase].firstToken && LIGHT_WORD.test(tokens[token].lemma)) token--;
    return token;
  }

  const isVerbal = phrases.map((phrase) => {
    const words = [tokens[phrase.headToken], ...tailOf(analysis, phrase)];
    return words.some((word) => /^(?:動詞|形容詞|助動詞)/.test(word?.pos));
  });

  function slotOf(phrase: number): Slot {
    const via: number[] = [];
    let argument = phrase;
    while (via.length < LONGEST_CLIMB) {
      const { head, kind } = phrases[argument];
      if (head < 0 || isVerbal[argument]) break;
      const modifiesNoun =
        particles[argument].endsWith('の') || (particles[argument] === '' && !isVerbal[head]);
      const isListed = kind !== 'D' && /^[とや]?$/.test(particles[argument]) && !isVerbal[head];
      if (!modifiesNoun && !isListed) return { via, argument, predicate: head };
      if (dependents[argument].some((dependent) => /^[をにへ]$/.test(particles[dependent]))) break;
      via.push((argument = head));
    }
    return { via, argument, predicate: argument };
  }

  function modifiedBy(predicate: number): number | undefined {
    const { head, endToken } = phrases[predicate];
    if (head < 0 || !tokens[phrases[head].headToken].pos.startsWith('名詞')) return undefined;
    if (isVerbal[head] && !typeAt.has(head) && phrases[head].head >= 0) return undefined;
    const last = tokens
      .slice(phrases[predicate].headToken, endToken)
      .findLast(({ pos }) => !pos.startsWith('記号'));
    return last && (/基本形|体言接続/.test(last.form) || last.surface === 'の') ? head : undefined;
  }

  function isAgent(phrase: number): boolean {
    const type = typeAt.get(phrase);
    if (type === 'PERSON' || type === 'ORGANIZATION') return true;
    if (quotationOf(phrase) && SPEAKER.test(tokens[keyToken(phrase)].lemma)) return false;
    const wordClass = surface.classAt(keyToken(phrase));
    return isPersonClass(wordClass) || wordClass === 'state' || wordClass === 'team';
  }

  const isSubject = (phrase: number) =>
    /^(?:など|だけ)?[はがも]$/.test(particles[phrase]) &&
    !isVerbal[phrase] &&
    !/副詞可能|助数詞|非自立|^副詞/.test(isAgent(phrase) ? '' : tokens[phrases[phrase].headToken].pos);

  /** For each bunsetsu, the latest agent subject before it in its sentence, outside closed relative clauses. */
  const earlierAgents: (number | undefined)[] = [];
  /** For each sentence, the agent that the text was about when it began. */
  const topics: (number | undefined)[] = Array.from({ length: sentences.length });
  let [agent, topic]: (number | undefined)[] = [];
  phrases.forEach(({ sentence, head }, index) => {
    if (sentence !== phrases[index - 1]?.sentence) [agent, topics[sentence]] = [undefined, topic];
    earlierAgents.push(agent);
    if (!isSubject(index) || !isAgent(index) || quotationOf(index)) return;
    const isEmbedded = particles[index] === 'が' && head >= 0 && modifiedBy(head) !== undefined;
    if (isEmbedded) return;
    const yieldsToTopic = particles[index] === 'が' && agent !== undefined && phrases[head]?.head >= 0;
    if (!yieldsToTopic) topic = index;
    agent = index;
  });

  /** The agent that a relative clause describes: 西脇 in 大阪に住む作家の西脇さん. */
  function describedBy(predicate: number): number | undefined {
    const noun = modifiedBy(predicate);
    if (noun === undefined) return undefined;
    const nouns = [noun, ...slotOf(noun).via];
    return nouns.find((phrase) => typeAt.get(phrase) === 'PERSON') ?? (isAgent(noun) ? noun : undefined);
  }

  function findSubject(predicate: number): Subject {
    let thing: number | undefined;
    const sourceOf = (phrase: number, source: Subject['source']) =>
      quotationOf(predicate) && !quotationOf(phrase) ? 'speaker' : source;
    for (let at = predicate, height = 0; at >= 0 && height < LONGEST_CLIMB; at = phrases[at].head, height++) {
      const subjects = dependents[at].filter(isSubject);
      const phrase =
        subjects.findLast((subject) => subject < predicate && isAgent(subject)) ?? subjects.find(isAgent);
      if (at === predicate) thing = subjects.findLast((subject) => !isAgent(subject));
      if (phrase !== undefined)
        return { phrase, thing, source: sourceOf(phrase, height === 0 ? 'own' : 'shared') };
      const described = describedBy(at);
      if (described !== undefined) return { phrase: described, thing, source: 'relative' };
      if (modifiedBy(at) === undefined) thing ??= subjects.at(-1);
    }
    const earlier = earlierAgents[predicate];
    if (earlier !== undefined) return { phrase: earlier, thing, source: sourceOf(earlier, 'shared') };
    return { phrase: topics[phrases[predicate].sentence], thing, source: 'zero' };
  }

  const subjects = new Map<number, Subject>();
  function subjectOf(predicate: number): Subject {
    const subject = subjects.get(predicate) ?? findSubject(predicate);
    subjects.set(predicate, subject);
    return subject;
  }

  return { slotOf, subjectOf, modifiedBy, keyToken, dependents };
}
