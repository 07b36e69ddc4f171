/** What the clause and the sentence around one reference say, as nodes for FULL's trees. */
import type { Span } from '../../corpus/span.ts';
import type { Reference } from '../reading/anaphors.ts';
import { placeKindOf } from '../reading/place-kinds.ts';
import type { Reading } from '../reading/reading.ts';
import { carrierOf } from '../reading/ties.ts';
import { isActClass, isEventClass, isPersonClass, type WordClass } from '../reading/word-classes.ts';
import { binOf, chain, type FeatureTree, leaf, node } from './feature-tree.ts';
import { memo } from './memo.ts';
import type { Words } from './words.ts';

export interface Context {
  nodes: FeatureTree[];
  /** The class of a person's title, or of the noun that a place is compounded with. */
  title?: FeatureTree;
  /** The particle of its slot, and the class of its predicate. */
  particle: string;
  act: string;
  /** The class of the event that is said to be held at a place. */
  venue?: string;
}

export interface Contexts {
  ofActor(reference: Reference): Context;
  ofPlace(reference: Reference): Context;
  /** The classes of the events and acts that a sentence names, each with its first token. */
  themesOf(sentence: number): Map<WordClass, number>;
  /** Whether a sentence looks back or ahead, by a cue word. */
  timeOf(sentence: number): string;
}

const PAST = /以来|ぶり|過去|かつて|当時|昨年|前回|これまで|従来|\d{4}年/;
const FUTURE = /予定|来年|来月|来週|次回|見込み|見通し|今後/;

export function contextsOf(reading: Reading, words: Words): Contexts {
  const { analysis, surface, clauses, runs } = reading;
  const { tokens, phrases, sentences, text } = analysis;

  const themes = sentences.map(() => new Map<WordClass, number>());
  for (const { sentence, firstToken, endToken } of phrases) {
    for (let token = firstToken; token < endToken; token++) {
      const wordClass = surface.classAt(token);
      const isTheme =
        wordClass && (isEventClass(wordClass) || isActClass(wordClass) || wordClass === 'incident');
      if (isTheme && !themes[sentence].has(wordClass)) themes[sentence].set(wordClass, token);
    }
  }
  const times = sentences.map(({ start, end }) => {
    const sentence = text.slice(start, end);
    if (FUTURE.test(sentence)) return 'future';
    return PAST.test(sentence) ? 'past' : 'present';
  });

  const classAt = (token: number) => words.nameAt(token)?.type ?? surface.classAt(token) ?? 'other';
  /** A word under its class, so that a rule may name either. */
  const classed = (kind: string, token: number, span: Span = tokens[token]) =>
    node(`${kind}:${classAt(token)}`, [leaf(`word:${words.wordAt(token)}`)], span);
  const classedPhrase = (kind: string, phrase: number) =>
    classed(kind, clauses.keyToken(phrase), phrases[phrase]);

  function settingOf(side: string, reference: Reference): FeatureTree[] {
    const nodes: FeatureTree[] = [];
    if (reference.referent) nodes.push(leaf(`${side}-anaphor`, reference));
    if (surface.parenthesisAt(reference.firstToken))
      nodes.push(leaf(`${side}-inside:parenthesis`, reference));
    if (surface.quotationAt(reference.firstToken)) nodes.push(leaf(`${side}-inside:quotation`, reference));
    const items = runs.get(reference)?.run.items.length ?? 1;
    if (items > 1) nodes.push(leaf(`${side}-list:${binOf(items, [1, 2, 4])}`, reference));
    nodes.push(leaf(`${side}-time:${times[reference.sentence]}`));
    nodes.push(node(`${side}-next`, chain(words.first(reference.endToken, tokens.length, 3))));
    nodes.push(node(`${side}-previous`, words.last(0, reference.firstToken, 1)));
    return nodes;
  }

  function slotContext(side: string, reference: Reference) {
    const slot = clauses.slotOf(carrierOf(reading, reference));
    const particle =
      slot.argument === slot.predicate ? 'predicate' : surface.particles[slot.argument] || 'none';
    const nodes = [
      leaf(`${side}-particle:${particle}`, phrases[slot.argument]),
      classedPhrase(`${side}-predicate`, slot.predicate),
      ...slot.via.slice(0, 2).map((phrase) => classedPhrase(`${side}-modifies`, phrase)),
    ];
    return { slot, particle, act: classAt(clauses.keyToken(slot.predicate)), nodes };
  }

  function titleOf(actor: Reference): FeatureTree | undefined {
    const before =
      actor.firstToken - (/^[の・、]$/.test(tokens[actor.firstToken - 1]?.surface ?? '') ? 2 : 1);
    const titles = [before, ...surface.nounsAfter(actor)].filter((token) =>
      isPersonClass(surface.classAt(token)),
    );
    const title = titles.findLast((token) => surface.classAt(token) !== 'honorific') ?? titles.at(0);
    return title === undefined ? undefined : classed('title', title);
  }

  function ofActor(actor: Reference): Context {
    const { particle, act, nodes } = slotContext('actor', actor);
    return { nodes: [...nodes, ...settingOf('actor', actor)], title: titleOf(actor), particle, act };
  }

  /** The event that takes place where a で phrase says: its clause's subject, object, head noun or verb. */
  function eventAt({ via, predicate }: ReturnType<Reading['clauses']['slotOf']>): string | undefined {
    const modified = clauses.modifiedBy(predicate);
    const around = modified === undefined ? [] : [modified, ...clauses.slotOf(modified).via];
    const nouns = [...via, ...around, ...clauses.dependents[predicate].slice(-6), predicate];
    const event = nouns.map((phrase) => surface.classAt(clauses.keyToken(phrase))).find(isEventClass);
    return event ?? (surface.classAt(clauses.keyToken(predicate)) === 'hold' ? 'other' : undefined);
  }

  function subjectNodes(predicate: number): FeatureTree[] {
    const { phrase, thing, source } = clauses.subjectOf(predicate);
    const nodes = [leaf(`subject:${phrase === undefined ? 'none' : source}`, phrases[phrase ?? predicate])];
    if (thing !== undefined) nodes.push(classedPhrase('thing', thing));
    const modified = clauses.modifiedBy(predicate);
    if (modified !== undefined) nodes.push(classedPhrase('clause-modifies', modified));
    return nodes;
  }

  function ofPlace(place: Reference): Context {
    const { slot, particle, act, nodes } = slotContext('place', place);
    const membership = runs.get(place);
    const noun = surface.nounsAfter(membership?.run.last ?? place).at(-1);
    const title = noun === undefined ? undefined : classed('compound', noun);
    const isLocative =
      /^(?:で|では|にて|において|から|predicate)$/.test(particle) ||
      slot.via.length > 0 ||
      surface.parenthesisAt(place.firstToken);
    const venue = isLocative ? eventAt(slot) : undefined;
    const nest = membership?.run.items[membership.item] ?? [];
    if (nest.length > 1) nodes.push(leaf(`nest:${nest.at(-1) === place ? 'inner' : 'outer'}`, place));
    if (place.type === 'LOCATION')
      nodes.push(leaf(`kind:${placeKindOf(analysis, place.referent ?? place)}`, place));
    if (venue) nodes.push(leaf(`venue:${venue}`, phrases[slot.predicate]));
    if (title) nodes.push(title);
    nodes.push(...subjectNodes(slot.predicate), ...settingOf('place', place));
    return { nodes, title, particle, act, venue };
  }

  return {
    ofActor: memo(ofActor),
    ofPlace: memo(ofPlace),
    themesOf: (sentence) => themes[sentence],
    timeOf: (sentence) => times[sentence],
  };
}
