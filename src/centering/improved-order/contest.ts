import { indexAt } from '../../corpus/span.ts';
import type { Analysis } from '../../language/analysis.ts';
import { outermost } from '../../language/brackets.ts';
import type { Features } from '../../language/chooser.ts';
import type { Center } from '../center.ts';
import type { Step } from '../steps.ts';
import { type Clause, clausesOf, DEMANDS, JOINS } from './clauses.ts';
import { referentOf, REFERENTS } from './referents.ts';

/** A noun phrase with what is known of it wherever the order is asked for. */
interface Contender {
  center: Center;
  /** An index into ROLES, or past its end. */
  role: number;
  referent: number;
  isAgent: boolean;
  /** The predicate that it is an argument of, directly or through other nouns. */
  predicate: number;
  /** The quotation that it stands in, or -1. */
  quotation: number;
  /** How often its head word has been stacked before, and whether as a topic or subject. */
  repeats: number;
  wasSubject: boolean;
  opensSentence: boolean;
  /** An agent that shifts the topic to itself: marked は, or the subject of a main clause. */
  takesOver: boolean;
  /** The topic of an opening sentence of the form "X is a Y". */
  isDefined: boolean;
}

/** The noun phrases that compete for the top at one point, newest first, and the features of each. */
export interface Contest {
  centers: Center[];
  describe: (features: Features, place: number) => void;
}

const ROLES = ['は', 'が', 'も', 'では', 'には', 'を', 'に', 'の', 'で', 'と', '', 'predicate'];
const TOPIC = 0;
const SUBJECT = 1;
/** The newest phrases compete, and beyond them the newest topics, subjects and agents. */
const RECENT = 12;
const OLDER = 6;
const MAX_CLIMB = 8;

const bin = (count: number) => (count < 3 ? count : count < 5 ? 3 : count < 9 ? 4 : 5);

function roleOf({ marker, particle }: Center, clause: Clause | undefined): number {
  if (clause && marker === 'others') return ROLES.indexOf('predicate');
  // A linguist's marker outweighs the particle.
  if (marker === 'ga') return SUBJECT;
  if (marker === 'wa' && (particle === 'とは' || !particle.endsWith('は'))) return TOPIC;
  const role = ROLES.indexOf(particle);
  return role < 0 ? ROLES.length : role;
}

/** Prepares the contest at any point of a text, in time that does not grow with the text. */
export function contestsOf(analysis: Analysis, steps: readonly Step[]): (phrase: number) => Contest {
  const { tokens, phrases } = analysis;
  const clauses = clausesOf(analysis);
  const quotations = outermost(analysis.brackets.filter(({ kind }) => kind === 'quotation'));

  function predicateFrom(phrase: number): number {
    let found = phrase;
    for (let climbed = 0; climbed < MAX_CLIMB && !clauses[found]; climbed++) found = phrases[found].head;
    return found;
  }

  /** A phrase that closes its quotation, as in 「花」は, stands outside it. */
  function quotationOf(phrase: number): number {
    const { end } = phrases[phrase];
    const index = indexAt(quotations, end - 1);
    const closing = clauses[phrase] ? phrases[phrase].start : end;
    return index >= 0 && closing < quotations[index].end ? index : -1;
  }

  const all: Contender[] = [];
  const prominent: Contender[] = [];
  const heights = [{ all: 0, prominent: 0 }];
  const history = new Map<string, Contender>();
  for (const { center } of steps) {
    if (center) {
      const { headToken, head, sentence } = phrases[center.phrase];
      const earlier = history.get(tokens[headToken].lemma);
      const referent = referentOf(analysis, center);
      const role = roleOf(center, clauses[center.phrase]);
      const isAgent = referent === 'speaker' || referent === 'person' || referent === 'group';
      const predicate = predicateFrom(head < 0 ? center.phrase : head);
      const isMain = phrases[predicate].head < 0;
      const contender = {
        center,
        role,
        referent: REFERENTS.indexOf(referent),
        isAgent,
        predicate,
        takesOver: isAgent && (role === TOPIC || (role === SUBJECT && isMain)),
        isDefined: role === TOPIC && sentence === 0 && isMain && steps[predicate].center !== undefined,
        quotation: quotationOf(center.phrase),
        repeats: earlier ? earlier.repeats + 1 : 0,
        wasSubject: earlier !== undefined && (earlier.wasSubject || earlier.role <= SUBJECT),
        opensSentence: phrases[center.phrase - 1]?.sentence !== sentence,
      };
      history.set(tokens[headToken].lemma, contender);
      all.push(contender);
      if (contender.role <= SUBJECT || contender.isAgent) prominent.push(contender);
    }
    heights.push({ all: all.length, prominent: prominent.length });
  }

  function contendersAt(phrase: number): Contender[] {
    const height = heights[phrase].all;
    const recent = all.slice(Math.max(0, height - RECENT), height);
    const olderHeight = heights[recent.at(0)?.center.phrase ?? 0].prominent;
    return [...prominent.slice(Math.max(0, olderHeight - OLDER), olderHeight), ...recent].reverse();
  }

  /** How the contender's own clause stands to the predicate. */
  function reach({ center, predicate: own }: Contender, predicate: number): number {
    if (phrases[center.phrase].sentence !== phrases[predicate].sentence) return 0;
    if (own === predicate) return phrases[center.phrase].head === predicate ? 1 : 2;
    if (own > predicate) return 3;
    return phrases[own].head === predicate ? 4 : 5;
  }

  return (point) => {
    const contenders = contendersAt(point);
    // The end of the text is a point too.
    const phrase = Math.min(point, phrases.length - 1);
    const predicate = predicateFrom(phrase);
    const demand = DEMANDS.indexOf(clauses[predicate]?.demand ?? 'plain');
    const wantsPerson = Number(demand <= DEMANDS.indexOf('transitive'));
    const join = JOINS.indexOf(clauses[predicate]?.join ?? 'main');
    const quotation = quotationOf(phrase);

    function describe(features: Features, place: number): void {
      const contender = contenders[place];
      const { center, role, referent } = contender;
      const distance = Math.min(phrases[phrase].sentence - phrases[center.phrase].sentence, 3);
      const own = clauses[contender.predicate];
      const ownJoin = JOINS.indexOf(own?.join ?? 'main');
      const position = reach(contender, predicate);
      const rank = Math.min(role, 2);
      const agent = Number(contender.isAgent);
      let newerTopics = 0;
      let newerAgents = 0;
      for (let newer = 0; newer < place; newer++) {
        const rival = contenders[newer];
        if (rival.quotation !== quotation) continue;
        if (rival.role === TOPIC) newerTopics = 1;
        if (rival.takesOver) newerAgents = 1;
      }

      features.clear();
      features.add(role);
      features.add(referent);
      features.add(distance);
      features.add(bin(place));
      features.add(position);
      features.add(ownJoin);
      features.add(role, position);
      features.add(role, agent);
      features.add(rank, referent);
      features.add(rank, ownJoin, Math.min(distance, 1));
      features.add(rank, position, join);
      features.add(rank, newerTopics);
      features.add(agent, newerAgents);
      features.add(Number(contender.takesOver), newerAgents);
      features.add(Number(contender.takesOver), newerAgents, wantsPerson);
      features.add(Number(contender.isDefined));
      features.add(Number(contender.isDefined), newerTopics);
      features.add(agent, wantsPerson);
      features.add(agent, demand);
      features.add(referent, demand);
      features.add(rank, Number(own?.demand === DEMANDS[demand]));
      features.add(rank, DEMANDS.indexOf(own?.demand ?? 'plain'));
      features.add(Number(contender.quotation >= 0), Number(contender.quotation === quotation));
      features.add(Math.min(contender.repeats, 2), Number(contender.wasSubject));
      features.add(rank, Number(contender.opensSentence));
      features.add(Number(center.mentions.length > 0));
    }

    return { centers: contenders.map(({ center }) => center), describe };
  };
}
