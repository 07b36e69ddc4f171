/** What the clause and the sentence around one reference say, as nodes for FULL's trees. */
import { tailOf } from '../../centering/steps.ts';
import type { Span } from '../../corpus/span.ts';
import type { Reference } from '../reading/anaphors.ts';
import { LONGEST_CLIMB } from '../reading/clauses.ts';
import { type Event, eventAt } from '../reading/events.ts';
import type { Reading } from '../reading/reading.ts';
import { carrierOf } from '../reading/ties.ts';
import { isPersonClass } from '../reading/word-classes.ts';
import { binOf, chain, type FeatureTree, leaf, node } from './feature-tree.ts';
import { memo } from '../memo.ts';
import type { Words } from './words.ts';

interface ActorContext {
  nodes: FeatureTree[];
  isSubject: boolean;
  /** What it does here, and signs that it belongs to another time. These hold for the whole entity. */
  acts: FeatureTree[];
  marks: FeatureTree[];
}

interface PlaceContext {
  nodes: FeatureTree[];
  /** The last token of the nouns that it is compounded with. */
  compound?: number;
  /** The titles that it qualifies: 大統領 for アメリカ大統領選挙. */
  offices: string[];
  event?: Event;
  tense: 'past' | 'nonpast';
  /** Whether it stands for a team or a government, as in 日本が先制した or 日本代表. */
  isSide: boolean;
}

export interface Contexts {
  ofActor(reference: Reference): ActorContext;
  ofPlace(reference: Reference): PlaceContext;
  /** A word under its class, so that a rule may name either. */
  classed(kind: string, token: number): FeatureTree;
}

/** How far after a name 以来 and its like still speak of it. */
const MARK_REACH = 16;

export function contextsOf(reading: Reading, words: Words): Contexts {
  const { analysis, surface, clauses, runs, scenes, subjectOf } = reading;
  const { tokens, phrases } = analysis;

  const classAt = (token: number) => words.nameAt(token)?.type ?? surface.classAt(token) ?? 'other';
  const classOf = (phrase: number) => surface.classAt(clauses.keyToken(phrase));
  const classed = (kind: string, token: number, span: Span = tokens[token]) =>
    node(
      `${kind}:${classAt(token)}`,
      [leaf(`word:${words.nameAt(token) ? words.wordAt(token) : surface.termAt(token)}`)],
      span,
    );
  const classedPhrase = (kind: string, phrase: number) =>
    classed(kind, clauses.keyToken(phrase), phrases[phrase]);

  function surroundings(side: string, reference: Reference) {
    const slot = clauses.slotOf(carrierOf(reading, reference));
    const particle =
      slot.argument === slot.predicate ? 'predicate' : surface.particles[slot.argument] || 'none';
    const nodes = [
      leaf(`${side}-particle:${particle}`, phrases[slot.argument]),
      classedPhrase(`${side}-predicate`, slot.predicate),
      ...slot.via.slice(0, 2).map((phrase) => classedPhrase(`${side}-modifies`, phrase)),
      leaf(`${side}-time:${scenes[reference.sentence].time}`),
      node(`${side}-next`, chain(words.first(reference.endToken, tokens.length, 3))),
      node(`${side}-previous`, words.last(0, reference.firstToken, 1)),
    ];
    const { headToken, endToken } = phrases[slot.predicate];
    if (tokens.slice(headToken, endToken).some(({ lemma }) => /^ら?れる$/.test(lemma)))
      nodes.push(leaf(`${side}-passive`, phrases[slot.predicate]));
    const modified = clauses.modifiedBy(slot.predicate);
    if (modified !== undefined) nodes.push(classedPhrase(`${side}-clause`, modified));
    if (reference.referent) nodes.push(leaf(`${side}-anaphor`, reference));
    if (surface.parenthesisAt(reference.firstToken))
      nodes.push(leaf(`${side}-inside:parenthesis`, reference));
    if (surface.quotationAt(reference.firstToken)) nodes.push(leaf(`${side}-inside:quotation`, reference));
    const items = runs.get(reference)?.run.items.length ?? 1;
    if (items > 1) nodes.push(leaf(`${side}-list:${binOf(items, [1, 2, 4])}`, reference));
    return { slot, particle, nodes };
  }

  function marksOf(actor: Reference): FeatureTree[] {
    const marks: FeatureTree[] = [];
    const near = [
      actor.firstToken - 2,
      actor.firstToken - 1,
      surface.nounBefore(actor) - 1,
      ...surface.nounsAfter(actor),
    ];
    const former = near.find((token) => /^(?:[元前故]|初代|当時)$/.test(tokens[token]?.surface));
    if (former !== undefined) marks.push(leaf('mark:former', tokens[former]));
    const { end } = analysis.sentences[actor.sentence];
    const { endToken } = runs.get(actor)?.run.last ?? actor;
    const since = tokens
      .slice(endToken, endToken + MARK_REACH)
      .find(
        (token) =>
          token.end <= end && /^(?:以来|次ぐ|次いで|抜く|並ぶ|上回る|持つ|もつ|保持)$/.test(token.lemma),
      );
    if (since) marks.push(leaf('mark:precedent', since));
    return marks;
  }

  /** A clause that continues, as in 行われ、, takes the tense of the one that it leads to. */
  function tenseOf(predicate: number): 'past' | 'nonpast' {
    let at = predicate;
    for (let height = 0; at >= 0 && height < LONGEST_CLIMB; height++, at = phrases[at].head) {
      const ending = tailOf(analysis, phrases[at]);
      if (ending.some(({ lemma, pos }) => pos === '助動詞' && lemma === 'た')) return 'past';
      if ((ending.at(-1) ?? tokens[phrases[at].headToken]).form === '基本形') break;
    }
    return 'nonpast';
  }

  function ofActor(actor: Reference): ActorContext {
    const { slot, particle, nodes } = surroundings('actor', actor);
    const isOwner = surface.particles[carrierOf(reading, actor)] === 'の';
    const isSubject = /^[はがも]$/.test(particle) && !isOwner;
    const predicates = isSubject ? [slot.predicate] : [];
    // The clauses that hang from the main one share its subject.
    for (const other of isSubject ? clauses.dependents[slot.predicate] : []) {
      if (other > actor.phrase && clauses.isVerbal[other] && subjectOf(other).source === 'shared')
        predicates.push(other);
    }
    const acts = predicates.map((predicate) => classedPhrase('does', predicate));
    if (isOwner) nodes.push(leaf('actor-owns', actor));
    return { nodes, isSubject, acts, marks: marksOf(actor) };
  }

  function subjectNodes(predicate: number): FeatureTree[] {
    const { phrase, thing, passed, source } = subjectOf(predicate);
    const nodes = [leaf(`subject:${phrase === undefined ? 'none' : source}`, phrases[phrase ?? predicate])];
    if (phrase !== undefined)
      nodes.push(leaf(`agent:${reading.typeAt(phrase) ?? classOf(phrase) ?? 'other'}`, phrases[phrase]));
    nodes.push(thing === undefined ? leaf('thing:none') : classedPhrase('thing', thing));
    if (passed !== undefined) nodes.push(classedPhrase('passed', passed));
    return nodes;
  }

  function ofPlace(place: Reference): PlaceContext {
    const { slot, particle, nodes } = surroundings('place', place);
    const membership = runs.get(place);
    const nouns = surface.nounsAfter(membership?.run.last ?? place);
    const compound = nouns.at(-1);
    const event = eventAt(reading, place);
    const tense = tenseOf(slot.predicate);
    const isSubject = nouns.length === 0 && slot.via.length === 0 && /^[はがも]$/.test(particle);
    const isSide = isSubject || nouns.some((token) => /^(?:team|state)$/.test(surface.classAt(token) ?? ''));
    nodes.push(leaf(`tense:${tense}`, phrases[slot.predicate]));
    const nest = membership?.run.items[membership.item] ?? [];
    if (nest.length > 1) nodes.push(leaf(`nest:${nest.at(-1) === place ? 'inner' : 'outer'}`, place));
    if (event) nodes.push(classed('venue', event.token));
    if (compound !== undefined) nodes.push(classed('compound', compound));
    if (reading.describesPerson(place)) nodes.push(leaf('describes', place));
    const qualified = [
      ...nouns,
      ...slot.via.slice(0, 1).flatMap((phrase) => [phrases[phrase].firstToken, clauses.keyToken(phrase)]),
    ];
    const offices = qualified
      .filter((token) => isPersonClass(surface.classAt(token)))
      .map((token) => surface.termAt(token));
    // In 岩国市長 the name has taken the first half of the title.
    if (tokens[place.endToken]?.surface.startsWith('長')) offices.push(`${analysis.text[place.end - 1]}長`);
    return { nodes: [...nodes, ...subjectNodes(slot.predicate)], compound, offices, event, tense, isSide };
  }

  return { ofActor: memo(ofActor), ofPlace: memo(ofPlace), classed };
}
