/** What the whole document says of two entities, as nodes for FULL's trees. */
import { indexAt } from '../../corpus/span.ts';
import type { Reference } from '../reading/anaphors.ts';
import { placeKindOf } from '../reading/place-kinds.ts';
import { parallelOf, type Reading } from '../reading/reading.ts';
import { carrierOf, type Tie, TIE_KINDS, type TieKind } from '../reading/ties.ts';
import type { Contexts } from './contexts.ts';
import { binOf, type FeatureTree, leaf } from './feature-tree.ts';
import { memo } from './memo.ts';

export interface Entity {
  references: Reference[];
  /** Its place among the entities of its type, by first mention. */
  rank: number;
  /** Its closest tie as an actor with each other entity, and as a place. */
  places: Map<Entity, Link>;
  actors: Map<Entity, Link>;
  /** The entities that it is listed with, nested with, or in one clause with. */
  partners: Map<Entity, 'listed' | 'nested' | 'clause'>;
}

interface Link extends Tie {
  place: Reference;
}

export interface Evidence {
  entityOf(reference: Reference): Entity;
  ofActor(entity: Entity): FeatureTree[];
  ofPlace(entity: Entity): FeatureTree[];
  ofPair(actor: Entity, place: Entity): FeatureTree[];
}

/** How many references or partners of an entity are looked at. Those of a novel's hero say little more. */
const SAMPLE = 16;

const closeness = (kind: TieKind) => TIE_KINDS.indexOf(kind);
const isAttribute = (kind: TieKind) => closeness(kind) <= closeness('modifier');
const strengthOf = (kind: TieKind) => (isAttribute(kind) ? 'attribute' : kind === 'zero' ? 'zero' : 'clause');

function distinct(nodes: FeatureTree[]): FeatureTree[] {
  const byLabel = new Map(nodes.toReversed().map((tree) => [tree.label, tree]));
  return [...byLabel.values()].sort((a, b) => (a.label < b.label ? -1 : 1));
}

function entitiesOf(reading: Reading, entityOf: (reference: Reference) => Entity): void {
  const { references, runs, ties, clauses, surface } = reading;
  function join(a: Reference, b: Reference, how: 'listed' | 'nested' | 'clause'): void {
    for (const [one, other] of [
      [entityOf(a), entityOf(b)],
      [entityOf(b), entityOf(a)],
    ]) {
      if (one !== other && one.partners.size < SAMPLE && one.partners.get(other) !== 'nested')
        one.partners.set(other, how);
    }
  }

  for (const place of references) {
    const { run, item = 0 } = runs.get(place) ?? {};
    for (const other of run?.items[item].slice(0, SAMPLE) ?? []) join(place, other, 'nested');
    for (const other of run?.items.slice(item + 1, item + SAMPLE).flat() ?? []) join(place, other, 'listed');
    const predicate = clauses.slotOf(carrierOf(reading, place)).predicate;
    const isLocated =
      surface.classAt(clauses.keyToken(predicate)) === 'lie' ||
      surface.classAt(clauses.keyToken(predicate)) === 'site';

    for (const tie of ties.get(place) ?? []) {
      if (tie.actor.type === place.type) {
        const isInside = place.type === 'LOCATION' && (tie.kind === 'parenthesis' || isLocated);
        if (runs.get(tie.actor)?.run !== run) join(tie.actor, place, isInside ? 'nested' : 'clause');
      }
      if (parallelOf(reading, tie.actor, place)?.isOwn === false && !isAttribute(tie.kind)) continue;
      const [actor, known] = [entityOf(tie.actor), entityOf(place).actors.get(entityOf(tie.actor))];
      if (known && closeness(known.kind) <= closeness(tie.kind)) continue;
      entityOf(place).actors.set(actor, { ...tie, place });
      actor.places.set(entityOf(place), { ...tie, place });
    }
  }
}

export function evidenceOf(reading: Reading, contexts: Contexts): Evidence {
  const { analysis, references, surface } = reading;
  const entityById = memo((_: number): Entity => ({
    references: [],
    rank: 0,
    places: new Map(),
    actors: new Map(),
    partners: new Map(),
  }));
  const entityOf = (reference: Reference) => entityById(reference.entity);
  const counts = new Map<string, number>();
  for (const reference of references) {
    const entity = entityOf(reference);
    if (entity.references.push(reference) > 1) continue;
    entity.rank = counts.get(reference.type) ?? 0;
    counts.set(reference.type, entity.rank + 1);
  }
  entitiesOf(reading, entityOf);

  const sampleOf = (entity: Entity) => entity.references.slice(0, SAMPLE);
  const typeOf = (entity: Entity) => entity.references[0].type;
  const kindOf = (entity: Entity) => placeKindOf(analysis, entity.references[0]);
  const venues = references.filter((place) => place.type === 'LOCATION' && contexts.ofPlace(place).venue);
  const venueSentences = [...new Set(venues.map(({ sentence }) => sentence))];
  const venueSpans = venueSentences.map((sentence) => analysis.sentences[sentence]);
  const venueIndexAt = (reference: Reference) => indexAt(venueSpans, reference.start);

  function standing(side: string, entity: Entity): FeatureTree[] {
    const [first] = entity.references;
    const nodes = [
      leaf(`${side}-mentions:${binOf(entity.references.length, [0, 1, 2, 4])}`),
      leaf(`${side}-rank:${binOf(entity.rank + 1, [0, 1, 2, 4])}`, first),
      leaf(`${side}-debut:${binOf(first.sentence + 1, [0, 1, 2, 4, 7])}`, first),
      leaf(`${side}-rivals:${binOf((counts.get(first.type) ?? 1) - 1, [0, 1, 3, 7])}`),
    ];
    if (sampleOf(entity).every(({ firstToken }) => surface.quotationAt(firstToken)))
      nodes.push(leaf(`${side}-only-quoted`, first));
    return nodes;
  }

  function themes(side: string, entity: Entity): FeatureTree[] {
    return distinct(
      sampleOf(entity)
        .slice(0, 3)
        .flatMap(({ sentence }) =>
          Array.from(contexts.themesOf(sentence), ([theme, token]) =>
            leaf(`${side}-theme:${theme}`, analysis.tokens[token]),
          ),
        ),
    );
  }

  function ofActor(entity: Entity): FeatureTree[] {
    const sample = sampleOf(entity);
    const titles = sample.flatMap((reference) => contexts.ofActor(reference).title ?? []);
    const acts = sample.flatMap((reference) => {
      const { particle, act } = contexts.ofActor(reference);
      return /^[はがも]$/.test(particle) ? leaf(`actor-does:${act}`, reference) : [];
    });
    return [
      ...(titles.length > 0 ? distinct(titles) : [leaf('title:none')]),
      ...(acts.length > 0 ? distinct(acts) : [leaf('actor-does:nothing')]),
      ...standing('actor', entity),
      ...themes('actor', entity),
    ];
  }

  function ofPlace(entity: Entity): FeatureTree[] {
    const roles = sampleOf(entity).flatMap((reference) => {
      const { venue, title } = contexts.ofPlace(reference);
      const nodes = title ? [leaf(`ever-${title.label}`, reference)] : [];
      if (venue)
        nodes.push(
          leaf(`ever-venue:${venue}`, reference),
          leaf(`venue-order:${venueIndexAt(reference) === 0 ? 'first' : 'later'}`, reference),
        );
      return nodes;
    });
    return [...distinct(roles), ...standing('place', entity), ...themes('place', entity)];
  }

  const claimsOn = memo((place: Entity) =>
    [...place.actors].filter(([actor]) => typeOf(actor) === 'PERSON').slice(0, SAMPLE),
  );
  const placesOf = memo((actor: Entity) =>
    [...actor.places].filter(([place]) => typeOf(place) === 'LOCATION').slice(0, SAMPLE),
  );
  const titleOf = (entity: Entity) => actorNodes(entity)[0].label;
  const actorNodes = memo(ofActor);

  function ofPair(actor: Entity, place: Entity): FeatureTree[] {
    const link = actor.places.get(place);
    const nodes = [leaf(`best-tie:${link?.kind ?? 'none'}`, link?.place)];
    const indirect: FeatureTree[] = [];
    for (const [other, how] of place.partners) {
      const tie = actor.places.get(other);
      if (tie) indirect.push(leaf(`through-place:${how}:${strengthOf(tie.kind)}`, tie.place));
    }
    for (const [other, { kind, actor: rival }] of claimsOn(place)) {
      if (other === actor) continue;
      const how = actor.partners.get(other) ?? (titleOf(other) === titleOf(actor) ? 'peer' : 'stranger');
      indirect.push(leaf(`claimed:${how}:${strengthOf(kind)}`, rival));
    }
    for (const [other, tie] of placesOf(actor)) {
      if (other === place || place.partners.get(other) === 'nested' || typeOf(place) !== 'LOCATION') continue;
      indirect.push(
        leaf(
          `elsewhere:${kindOf(other) === kindOf(place) ? 'same' : 'other'}:${strengthOf(tie.kind)}`,
          tie.place,
        ),
      );
    }
    for (const [other, tie] of [...actor.actors].slice(0, SAMPLE)) {
      const through =
        typeOf(other) === 'ORGANIZATION' && isAttribute(tie.kind) ? other.places.get(place) : undefined;
      if (through) indirect.push(leaf(`through-organization:${strengthOf(through.kind)}`, through.actor));
    }
    for (const [other, tie] of [...actor.places].slice(0, SAMPLE)) {
      const through =
        typeOf(other) === 'ORGANIZATION' && isAttribute(tie.kind) ? other.places.get(place) : undefined;
      if (through) indirect.push(leaf(`through-organization:${strengthOf(through.kind)}`, through.actor));
    }
    if (!indirect.some(({ label }) => label.startsWith('claimed'))) indirect.push(leaf('unclaimed'));
    if (!indirect.some(({ label }) => label.startsWith('elsewhere'))) indirect.push(leaf('nowhere-else'));

    const ownVenues = new Set(
      sampleOf(place)
        .filter((reference) => contexts.ofPlace(reference).venue)
        .map(venueIndexAt),
    );
    if (ownVenues.size > 0) {
      const under = sampleOf(actor).filter((reference) => ownVenues.has(venueIndexAt(reference)));
      const scene = under.length === 0 ? 'never' : under[0] === actor.references[0] ? 'first' : 'later';
      indirect.push(leaf(`scene:${scene}`, under[0]));
    }
    const sentences = sampleOf(place).map(({ sentence }) => sentence);
    const gap = Math.min(
      ...sampleOf(actor).flatMap(({ sentence }) => sentences.map((other) => Math.abs(sentence - other))),
    );
    nodes.push(leaf(`closest:${binOf(gap, [0, 1, 2, 4])}`));
    return [...nodes, ...distinct(indirect)];
  }

  const pairNodes = memo((actor: Entity) => memo((place: Entity) => ofPair(actor, place)));
  return {
    entityOf,
    ofActor: actorNodes,
    ofPlace: memo(ofPlace),
    ofPair: (actor, place) => pairNodes(actor)(place),
  };
}
