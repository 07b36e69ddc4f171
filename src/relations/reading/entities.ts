/** The entities of a text, with what joins each to the others anywhere in it. */
import type { Reference } from './anaphors.ts';
import { type PlaceKind, placeKindOf } from './place-kinds.ts';
import { parallelOf, type Reading } from './reading.ts';
import { isAmount } from './surface.ts';
import { carrierOf, isAttribute, looseness, type Tie } from './ties.ts';

export interface Link extends Tie {
  place: Reference;
}

/** Places are `nested` when one lies in the other, and names in one `clause` do something together. */
export type Partnership = 'nested' | 'listed' | 'clause';

export interface Entity {
  type: string;
  /** For a place. */
  kind?: PlaceKind;
  references: Reference[];
  /** The tokens of its titles and honorifics. */
  titles: number[];
  /** Its place among the entities of its type, by first mention, from 0. */
  rank: number;
  /** Its closest tie with each other entity: those where it is the actor, and those where it is the place. */
  places: Map<Entity, Link>;
  actors: Map<Entity, Link>;
  partners: Map<Entity, Partnership>;
}

export interface Entities {
  of(reference: Reference): Entity;
  ofType(type: string): Entity[];
}

/** How many references or partners of an entity are looked at. The rest of a novel's say little more. */
export const SAMPLE = 16;

export const sampleOf = (entity: Entity): Reference[] => entity.references.slice(0, SAMPLE);

function join(a: Entity, b: Entity, how: Partnership): void {
  for (const [one, other] of [
    [a, b],
    [b, a],
  ]) {
    const isOpen = one !== other && one.partners.size < SAMPLE;
    if (isOpen && one.partners.get(other) !== 'nested') one.partners.set(other, how);
  }
}

function link(actor: Entity, place: Entity, tie: Link): void {
  const known = actor.places.get(place);
  if (known && looseness(known.kind) <= looseness(tie.kind)) return;
  actor.places.set(place, tie);
  place.actors.set(actor, tie);
}

function connect(reading: Reading, entities: Entities, place: Reference): void {
  const { runs, tiesTo, clauses, surface } = reading;
  const entity = entities.of(place);
  const { run, item = 0 } = runs.get(place) ?? {};
  for (const other of run?.items[item].slice(0, SAMPLE) ?? []) join(entity, entities.of(other), 'nested');
  for (const [other] of run?.items.slice(item + 1, item + SAMPLE) ?? [])
    join(entity, entities.of(other), 'listed');

  const predicate = surface.classAt(clauses.keyToken(clauses.slotOf(carrierOf(reading, place)).predicate));
  const tied = tiesTo(place);
  for (const tie of tied) {
    if (tie.actor.type === place.type && runs.get(tie.actor)?.run !== run) {
      const isInside = isAttribute(tie.kind) || predicate === 'lie' || predicate === 'site';
      join(entity, entities.of(tie.actor), isInside && place.type === 'LOCATION' ? 'nested' : 'clause');
    }
    const isCrossed = parallelOf(reading, tie.actor, place)?.isOwn === false;
    if (!isCrossed || isAttribute(tie.kind)) link(entities.of(tie.actor), entity, { ...tie, place });
  }
}

export function entitiesOf(reading: Reading): Entities {
  const byId = new Map<number, Entity>();
  const byType = new Map<string, Entity[]>();
  const entities: Entities = {
    of(reference) {
      const { entity: id, type } = reference;
      const known = byId.get(id);
      if (known) return known;
      const peers = byType.get(type) ?? [];
      const entity = {
        type,
        kind: type === 'LOCATION' ? placeKindOf(reading.analysis, reference) : undefined,
        references: [],
        titles: [],
        rank: peers.length,
        places: new Map(),
        actors: new Map(),
        partners: new Map(),
      };
      peers.push(entity);
      byType.set(type, peers);
      byId.set(id, entity);
      return entity;
    },
    ofType: (type) => byType.get(type) ?? [],
  };
  for (const reference of reading.references) {
    const { references, titles } = entities.of(reference);
    const title = references.length < SAMPLE ? reading.surface.titleOf(reference) : undefined;
    references.push(reference);
    if (title !== undefined) titles.push(title);
  }
  for (const reference of reading.references) {
    if (!isAmount(reference.type)) connect(reading, entities, reference);
  }
  return entities;
}
