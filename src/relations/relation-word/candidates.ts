/** The words that might name a pair's relation, each with a feature tree to choose by. */
import type { Tree } from '../../boosting/tree.ts';
import { indexAt, type Span } from '../../corpus/span.ts';
import type { Pair } from '../explanation.ts';
import { leaf, node } from '../features/feature-tree.ts';
import type { Reference } from '../reading/anaphors.ts';
import { eventAt } from '../reading/events.ts';
import { placeKindOf } from '../reading/place-kinds.ts';
import type { Reading } from '../reading/reading.ts';
import type { Roles } from '../reading/roles.ts';
import { carrierOf } from '../reading/ties.ts';

export interface Candidate {
  /** Absent for the choice of having no word. `token` is the word's last. */
  word?: Span & { token: number };
  tree: Tree;
}

const LOOK_AHEAD = 60;

/** The first word of some classes after a name in its sentence. It helps where the parse is wrong. */
function nextOfClass({ analysis, surface }: Reading, name: Reference, classes: RegExp): number | undefined {
  const { end } = analysis.sentences[name.sentence];
  for (let at = name.endToken; at < name.endToken + LOOK_AHEAD && analysis.tokens[at]?.end <= end; at++) {
    if (classes.test(surface.classAt(at) ?? '')) return at;
  }
  return undefined;
}

/** The token that each part of the two clauses offers, by the part's name. */
function offersOf(reading: Reading, { actor, place }: Roles): Record<string, number | undefined> {
  const { surface, clauses, runs, analysis } = reading;
  const keyOf = (phrase: number | undefined) =>
    phrase === undefined || phrase < 0 ? undefined : clauses.keyToken(phrase);
  /** The noun that gives a light verb its meaning: 会見 in 会見を行う, 別荘 in 別荘がある. */
  const objectOf = (predicate: number) =>
    clauses.dependents[predicate].findLast(
      (phrase) => /^[をとにが]$/.test(surface.particles[phrase]) && !reading.typeAt(phrase),
    );
  const [own, other] = [place, actor].map((name) => clauses.slotOf(carrierOf(reading, name)));
  const modified = clauses.modifiedBy(own.predicate);
  const compound = surface.nounsAfter(runs.get(place)?.run.last ?? place);
  return {
    title: surface.titleOf(actor),
    suffix: surface.nounsAfter(actor).at(-1),
    compound: compound.at(-1),
    'compound-start': compound.at(0),
    modified: keyOf(own.via.at(0)),
    event: eventAt(reading, place)?.token,
    verb: keyOf(own.predicate),
    object: keyOf(objectOf(own.predicate)),
    'next-verb': keyOf(
      modified === undefined ? analysis.phrases[own.predicate].head : clauses.slotOf(modified).predicate,
    ),
    'actor-modified': keyOf(other.via.at(0)),
    'actor-verb': keyOf(other.predicate),
    'actor-object': keyOf(objectOf(other.predicate)),
    presence: nextOfClass(reading, actor, /^(?:attend|elect)$/),
    result: nextOfClass(reading, actor, /^compete$/),
    act: nextOfClass(reading, place, /^(?:move|stay|birth|death|work)$/),
  };
}

/** The word that ends at a token, with the first half of a compound such as 幹事長; none for names and particles. */
function wordAt({ analysis, surface }: Reading, token: number): Candidate['word'] {
  const { tokens, mentions } = analysis;
  const isNamed = (at: number) => mentions[indexAt(mentions, tokens[at].start)]?.end >= tokens[at].end;
  const { end, lemma, pos } = tokens[token];
  if (isNamed(token) || /^(?:記号|助|名詞-(?:数|非自立))|助数詞/.test(pos)) return undefined;
  // In 岩国市長 the name has taken the first half of the title.
  if (lemma === '長' && token > 0 && isNamed(token - 1))
    return { start: tokens[token].start - 1, end, token };
  const isCompound = surface.termAt(token) !== lemma || pos === '名詞-接尾-一般';
  return {
    start: tokens[isCompound && token > 0 && !isNamed(token - 1) ? token - 1 : token].start,
    end,
    token,
  };
}

export function candidatesOf(reading: Reading, pair: Pair): Candidate[] {
  const { surface, analysis } = reading;
  const roles = reading.rolesOf(pair);
  const offers = offersOf(reading, roles);
  const classOf = (token: number | undefined) =>
    token === undefined ? 'absent' : (surface.classAt(token) ?? 'other');
  const termOf = (token: number | undefined) => (token === undefined ? '' : surface.termAt(token));
  const tie = reading.tiesTo(roles.place).find(({ actor }) => actor.entity === roles.actor.entity);
  const situation = [
    `tie:${tie?.kind ?? 'none'}`,
    `intra:${roles.actor.sentence === roles.place.sentence}`,
    `kind:${placeKindOf(analysis, roles.place.referent ?? roles.place)}`,
    ...['event', 'title', 'compound', 'modified', 'verb', 'actor-verb'].map(
      (part) => `${part}:${classOf(offers[part])}`,
    ),
    ...['verb', 'event', 'result'].map((part) => `${part}-word:${termOf(offers[part])}`),
    `particle:${surface.particles[carrierOf(reading, roles.actor)]}`,
    `order:${roles.actor.start < roles.place.start}`,
  ].map((label) => leaf(label));

  const parts = new Map<number, string[]>();
  for (const [part, token] of Object.entries(offers)) {
    if (token !== undefined) parts.set(token, [...(parts.get(token) ?? []), part]);
  }
  const words = [...parts].flatMap(([token, names]) => {
    const word = wordAt(reading, token);
    const labels = [
      ...names.map((part) => `is:${part}`),
      `class:${classOf(token)}`,
      `word:${surface.termAt(token)}`,
      `pos:${analysis.tokens[token].pos}`,
    ];
    return word ? { word, tree: node('word', [...labels.map((label) => leaf(label)), ...situation]) } : [];
  });
  return [{ tree: node('no-word', situation) }, ...words];
}
