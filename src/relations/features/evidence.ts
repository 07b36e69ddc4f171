/** What the whole document says of two entities, as nodes for FULL's trees. */
import { indexAt } from '../../corpus/span.ts';
import type { Reference } from '../reading/anaphors.ts';
import { type Entities, type Entity, SAMPLE } from '../reading/entities.ts';
import { placeKindOf } from '../reading/place-kinds.ts';
import type { Reading } from '../reading/reading.ts';
import { isAttribute, looseness, type TieKind } from '../reading/ties.ts';
import type { Contexts } from './contexts.ts';
import { binOf, distinct, type FeatureTree, leaf } from './feature-tree.ts';
import { memo } from '../memo.ts';

const sampleOf = (entity: Entity) => entity.references.slice(0, SAMPLE);

function strengthOf(kind: TieKind): string {
  if (isAttribute(kind)) return 'attribute';
  return looseness(kind) < looseness('zero') ? 'clause' : 'loose';
}

/** The kind of place that an office is held in. */
const SEATS = new Map([
  ['ruler', 'country'],
  ['politician', 'country'],
  ['知事', 'prefecture'],

  ['市長', 'city'],
  ['町長', 'city'],
  ['村長', 'city'],
  ['区長', 'city'],
]);

export function evidenceOf(
  reading: Reading,
  entities: Entities,
  contexts: Contexts,
): (actor: Entity, place: Entity) => FeatureTree[] {
  const { analysis, references, surface, scenes } = reading;
  const kindOf = memo((entity: Entity) => placeKindOf(analysis, entity.references[0]));
  const isVenue = (place: Reference) =>
    place.type === 'LOCATION' && contexts.ofPlace(place).venue !== undefined;
  const venueSentences = [
    ...new Set(references.filter(isVenue).map(({ sentence }) => analysis.sentences[sentence])),
  ];
  /** Which of the sentences that name a venue is the latest at this point. */
  const stageAt = ({ start }: Reference) => indexAt(venueSentences, start);
  const nestOf = (place: Entity) => [
    place,
    ...[...place.partners].flatMap(([other, how]) => (how === 'nested' ? [other] : [])),
  ];
  const venuesOf = memo((place: Entity) => nestOf(place).flatMap(sampleOf).filter(isVenue));
  const titlesOf = memo((actor: Entity) =>
    sampleOf(actor).flatMap((reference) => contexts.ofActor(reference).title ?? []),
  );
  const termsOf = memo(
    (actor: Entity) =>
      new Set(
        titlesOf(actor)
          .filter((token) => surface.classAt(token) !== 'honorific')
          .map((token) => surface.termAt(token)),
      ),
  );
  const claimsOn = memo((place: Entity) =>
    [...place.actors].filter(([{ type }]) => type === 'PERSON').slice(0, SAMPLE),
  );
  const tiesFrom = memo((actor: Entity) => [...actor.places].slice(0, 2 * SAMPLE));
  const mainOfKind = new Map<string, Entity>();
  for (const place of entities.ofType('LOCATION')) {
    if (place.references.length > (mainOfKind.get(kindOf(place))?.references.length ?? 0))
      mainOfKind.set(kindOf(place), place);
  }

  function standing(side: string, entity: Entity): FeatureTree[] {
    const [first] = entity.references;
    const themes = sampleOf(entity)
      .slice(0, 2)
      .flatMap(({ sentence }) => [...scenes[sentence].themes]);
    const nodes = [
      leaf(`${side}-mentions:${binOf(entity.references.length, [0, 1, 2, 4])}`),
      leaf(`${side}-rank:${binOf(entity.rank + 1, [0, 1, 2, 4])}`, first),
      leaf(`${side}-debut:${binOf(first.sentence + 1, [0, 1, 2, 4, 7])}`, first),
      leaf(`${side}-rivals:${binOf(entities.ofType(entity.type).length - 1, [0, 1, 3, 7])}`),
      ...distinct(themes.map(([theme, token]) => leaf(`${side}-theme:${theme}`, analysis.tokens[token]))),
    ];
    if (sampleOf(entity).every(({ firstToken }) => surface.quotationAt(firstToken)))
      nodes.push(leaf(`${side}-only-quoted`, first));
    return nodes;
  }

  const ofActor = memo((actor: Entity): FeatureTree[] => {
    const titles = titlesOf(actor).map((token) => contexts.classed('title', token));
    const acts = sampleOf(actor).flatMap((reference) => contexts.ofActor(reference).acts);
    const marks = sampleOf(actor).flatMap((reference) => contexts.ofActor(reference).marks);
    return [
      ...(titles.length > 0 ? distinct(titles) : [leaf('title:none')]),
      ...(acts.length > 0 ? distinct(acts) : [leaf('does:nothing')]),
      ...distinct(marks),
      ...standing('actor', actor),
    ];
  });

  const ofPlace = memo((place: Entity): FeatureTree[] => {
    const compounds = sampleOf(place).flatMap((reference) => contexts.ofPlace(reference).compound ?? []);
    const nodes = compounds.map((token) =>
      leaf(`ever-compound:${surface.classAt(token) ?? 'other'}`, analysis.tokens[token]),
    );
    for (const venue of venuesOf(place)) {
      nodes.push(leaf(`ever-venue:${contexts.ofPlace(venue).venue}`, venue));
      nodes.push(leaf(`venue-order:${stageAt(venue) === 0 ? 'first' : 'later'}`, venue));
    }
    if (place.type === 'LOCATION') {
      nodes.push(leaf(`kind:${kindOf(place)}`, place.references[0]));
      if (mainOfKind.get(kindOf(place)) === place) nodes.push(leaf('main-of-kind', place.references[0]));
      if (/^日本?国?$/.test(analysis.text.slice(place.references[0].start, place.references[0].end)))
        nodes.push(leaf('japan'));
    }
    return [...distinct(nodes), ...standing('place', place)];
  });

  /** Competition: the other persons who are tied to the place, and the other places of the person. */
  function rivalry(actor: Entity, place: Entity): FeatureTree[] {
    const claims = claimsOn(place).flatMap(([other, tie]) => {
      if (other === actor) return [];
      const isPeer = [...termsOf(other)].some((term) => termsOf(actor).has(term));
      const who = actor.partners.get(other) ?? (isPeer ? 'peer' : 'stranger');
      return leaf(`claimed:${who}:${strengthOf(tie.kind)}`, tie.actor);
    });
    const others = tiesFrom(actor).flatMap(([other, tie]) => {
      if (other.type !== place.type || other === place || place.partners.get(other) === 'nested') return [];
      const likeness = kindOf(other) === kindOf(place) ? 'same' : 'other';
      const nodes = [leaf(`elsewhere:${likeness}:${strengthOf(tie.kind)}`, tie.place)];
      return isVenue(tie.place) && !isAttribute(tie.kind)
        ? [...nodes, leaf('other-venue', tie.place)]
        : nodes;
    });
    return [
      ...(claims.length > 0 ? claims : [leaf('unclaimed')]),
      ...(others.length > 0 ? others : [leaf('nowhere-else')]),
    ];
  }

  /** Ties by way of a third entity: a place nested or listed with this one, or the person's organization. */
  function detours(actor: Entity, place: Entity): FeatureTree[] {
    const throughPlaces = [...place.partners].flatMap(([other, how]) => {
      const tie = actor.places.get(other);
      return tie ? leaf(`through-place:${how}:${strengthOf(tie.kind)}`, tie.place) : [];
    });
    const throughEmployers = tiesFrom(actor).flatMap(([other, { kind }]) => {
      const tie = other.type === 'ORGANIZATION' && isAttribute(kind) ? other.places.get(place) : undefined;
      return tie ? leaf(`through-organization:${strengthOf(tie.kind)}`, tie.actor) : [];
    });
    return [...throughPlaces, ...throughEmployers];
  }

  /** Whether the person's office is one that such a place has, or that the text names after this place. */
  function office(actor: Entity, place: Entity): FeatureTree[] {
    const offices = new Set(sampleOf(place).flatMap((reference) => contexts.ofPlace(reference).offices));
    return titlesOf(actor).flatMap((token) => {
      const term = surface.termAt(token);
      if (offices.has(term)) return leaf('office:named', analysis.tokens[token]);
      const seat = SEATS.get(term) ?? SEATS.get(surface.classAt(token) ?? '');
      return seat
        ? leaf(`office:${seat === kindOf(place) ? 'fits' : 'misfits'}`, analysis.tokens[token])
        : [];
    });
  }

  /** Whether the person appears in the part of the text, on the day, or at the event for which the place is the venue. */
  function occasion(actor: Entity, place: Entity): FeatureTree[] {
    const venues = venuesOf(place).slice(0, SAMPLE);
    if (venues.length === 0) return [];
    const stages = new Set(venues.map(stageAt));
    const onStage = sampleOf(actor).find((reference) => stages.has(stageAt(reference)));
    const entrance = onStage === actor.references[0] ? 'first' : 'later';
    const nodes = [leaf(`stage:${onStage ? entrance : 'never'}`, onStage)];
    for (const reference of sampleOf(actor)) {
      const { events, day } = scenes[reference.sentence];
      for (const venue of venues) {
        if (venue.sentence === reference.sentence) continue;
        const scene = scenes[venue.sentence];
        if (day && scene.day) nodes.push(leaf(`day:${day === scene.day ? 'same' : 'other'}`, reference));
        if ([...events].some((event) => scene.events.has(event))) nodes.push(leaf('same-event', reference));
      }
    }
    return nodes;
  }

  function ofPair(actor: Entity, place: Entity): FeatureTree[] {
    const link = actor.places.get(place);
    const gaps = sampleOf(actor).flatMap((one) =>
      sampleOf(place).map((other) => Math.abs(one.sentence - other.sentence)),
    );
    return [
      leaf(`best-tie:${link?.kind ?? 'none'}`, link?.place),
      leaf(`closest:${binOf(Math.min(...gaps), [0, 1, 2, 4])}`),
      ...distinct([rivalry, detours, office, occasion].flatMap((part) => part(actor, place))),
      ...ofActor(actor),
      ...ofPlace(place),
    ];
  }

  const pairs = memo((actor: Entity) => memo((place: Entity) => ofPair(actor, place)));
  return (actor, place) => pairs(actor)(place);
}
