/** The subject of each predicate, said or unsaid. All numbers are indices of bunsetsu. */
import type { Analysis } from '../../language/analysis.ts';

import { type Clauses, LONGEST_CLIMB } from './clauses.ts';
import type { Surface } from './surface.ts';
import { isPersonClass } from './word-classes.ts';

export interface Subject {
  /** The agent: a person or an organization, named or not. */
  phrase?: number;
  /**
   * Where it was found: in this clause, as the noun that the clause modifies, in a clause beside it, in
   * the clause around a relative clause or a quotation, or in an earlier sentence.
   */
  source: 'own' | 'relative' | 'shared' | 'outer' | 'speaker' | 'zero';
  /** A subject on the way there that is no agent, such as 試合 or 出身. */
  thing?: number;
  /** For a zero pronoun, the latest such subject in the sentences passed over. */
  passed?: number;
}

const FIRST_PERSON = /^(?:私|わたし|僕|ぼく|俺|おれ|自分)$/;
/** Nouns such as こと, 後 and 予定 head a clause without being part of it. */
const FORMAL_NOUN = /非自立|副詞可能|接尾-助動詞語幹/;

export function subjectFinder(
  { tokens, phrases }: Analysis,
  surface: Surface,
  typeAt: (phrase: number) => string | undefined,
  { dependents, isVerbal, keyToken, modifiedBy, slotOf }: Clauses,
): (predicate: number) => Subject {
  const { particles } = surface;

  const isPerson = (phrase: number) => typeAt(phrase) === 'PERSON';
  const isQuoted = (phrase: number) => surface.quotationAt(phrases[phrase].headToken) !== undefined;
  const isSpeaker = (phrase: number) => isQuoted(phrase) && FIRST_PERSON.test(tokens[keyToken(phrase)].lemma);
  const isFormal = (phrase: number) => FORMAL_NOUN.test(tokens[phrases[phrase].headToken].pos);

  function isAgent(phrase: number): boolean {
    if (isPerson(phrase) || typeAt(phrase) === 'ORGANIZATION') return true;
    if (isSpeaker(phrase)) return false;
    const wordClass = surface.classAt(keyToken(phrase));
    return isPersonClass(wordClass) || wordClass === 'state' || wordClass === 'team';
  }

  function isSubject(phrase: number): boolean {
    if (isVerbal[phrase] || !/^(?:など|だけ|まで)?[はがも]$/.test(particles[phrase])) return false;
    // The 私 of a quotation gives way to whoever is quoted.
    if (isSpeaker(phrase)) return false;
    const { pos } = tokens[phrases[phrase].headToken];
    const isTime = /副詞可能|助数詞|非自立|^副詞/.test(pos) || /^(?:DATE|TIME)$/.test(typeAt(phrase) ?? '');
    return isAgent(phrase) || !isTime;
  }

  /** For each bunsetsu, the latest agent before it in its sentence, and what the text was about before that. */
  const states: { agent?: number; topic?: number; passed?: number }[] = [];
  let state: (typeof states)[number] = {};
  let next: typeof state = {};
  phrases.forEach(({ sentence, head }, index) => {
    if (sentence !== phrases[index - 1]?.sentence) state = next;
    states.push(state);
    if (isQuoted(index)) return;
    const isEmbedded = particles[index] === 'が' && head >= 0 && modifiedBy(head) !== undefined;
    if (isSubject(index) && isAgent(index) && !isEmbedded) {
      const yieldsToTopic =
        particles[index] === 'が' && state.agent !== undefined && phrases[head]?.head >= 0;
      if (!yieldsToTopic) next = { topic: index };
      state = { ...state, agent: index };
    } else if (isPerson(index) && (next.topic === undefined || (head < 0 && !isPerson(state.agent ?? -1)))) {
      // A text's first person, and one who is presented as in 後任は真鍋氏だ, become its topic.
      next = { topic: index };
    } else if (isSubject(index) && !isEmbedded && state.agent === undefined)
      next = { ...next, passed: index };
  });

  /** The agent that a noun phrase names: 西脇 in 作家の西脇さん. */
  function agentIn(noun: number): number | undefined {
    return [noun, ...slotOf(noun).via].find(isPerson) ?? (isAgent(noun) ? noun : undefined);
  }

  return (predicate) => {
    let thing: number | undefined;
    let source: Subject['source'] = 'own';
    const found = (phrase: number): Subject => ({
      phrase,
      thing,
      source: isQuoted(predicate) && !isQuoted(phrase) ? 'speaker' : source,
    });
    for (let at = predicate, height = 0; at >= 0 && height < LONGEST_CLIMB; at = phrases[at].head, height++) {
      const subjects = dependents[at].filter(isSubject);
      const agents = subjects.filter(isAgent);
      const agent = agents.findLast((subject) => subject < predicate) ?? agents.at(0);
      const noun = modifiedBy(at);
      if (at === predicate || (agent === undefined && noun === undefined && source !== 'outer')) {
        thing ??= subjects.findLast((subject) => !isAgent(subject));
      }
      if (agent !== undefined) return found(agent);
      const described = noun === undefined ? undefined : agentIn(noun);
      if (described !== undefined)
        return { phrase: described, thing, source: source === 'outer' ? source : 'relative' };
      if (noun !== undefined && !isFormal(noun) && phrases[noun].head >= 0) source = 'outer';
      if (source === 'own') source = 'shared';
    }
    const { agent, topic, passed } = states[predicate];
    return agent === undefined ? { phrase: topic, thing, passed, source: 'zero' } : found(agent);
  };
}
