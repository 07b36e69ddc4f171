/** The events that a text places somewhere, and whether a person is there for one, as nodes for FULL's trees. */
import { indexAt } from '../../corpus/span.ts';
import { memo } from '../memo.ts';
import type { Reference } from '../reading/anaphors.ts';
import { type Entities, type Entity, SAMPLE, sampleOf } from '../reading/entities.ts';
import type { Reading } from '../reading/reading.ts';
import type { Contexts } from './contexts.ts';
import { binOf, type FeatureTree, leaf } from './feature-tree.ts';

export interface Occasions {
  ofActor(actor: Entity): FeatureTree[];
  ofPlace(place: Entity): FeatureTree[];
  ofPair: (actor: Entity, place: Entity) => FeatureTree[];
}

export function occasionsOf(reading: Reading, entities: Entities, contexts: Contexts): Occasions {
  const { analysis, references, scenes, surface } = reading;
  const eventOf = (place: Reference) =>
    place.type === 'LOCATION' ? contexts.ofPlace(place).event : undefined;
  const isVenue = (place: Reference) => eventOf(place) !== undefined;
  // The 中国 of 中国戦 and the 日本 of 日本の試合 seldom move the scene.
  const setsScene = (place: Reference) => /^(?:held|parenthesis|setting)$/.test(eventOf(place)?.how ?? '');
  const stages = [
    ...new Set(references.filter(setsScene).map(({ sentence }) => analysis.sentences[sentence])),
  ];
  /** Which of the sentences that set a scene is the latest at this point. */
  const stageAt = ({ start }: Reference) => indexAt(stages, start);
  const venuesOf = memo((place: Entity) => {
    const nested = [...place.partners].flatMap(([other, how]) => (how === 'nested' ? [other] : []));
    return [place, ...nested].flatMap(sampleOf).filter(isVenue).slice(0, SAMPLE);
  });
  const present = new Map<number, Set<Entity>>();
  for (const reference of references) {
    const here = present.get(reference.sentence) ?? new Set();
    if (here.size < SAMPLE) present.set(reference.sentence, here.add(entities.of(reference)));
  }
  const beside = memo(
    (entity: Entity) =>
      new Set(sampleOf(entity).flatMap(({ sentence }) => [...(present.get(sentence) ?? [])])),
  );

  function ofActor(actor: Entity): FeatureTree[] {
    return sampleOf(actor).flatMap((reference) => {
      const { time } = scenes[reference.sentence];
      return time === 'unmarked' ? [] : leaf(`ever-time:${time}`, reference);
    });
  }

  function ofPlace(place: Entity): FeatureTree[] {
    return venuesOf(place).flatMap((venue) => {
      const { event, tense } = contexts.ofPlace(venue);
      const nodes = [
        leaf(`ever-venue:${(event && surface.classAt(event.token)) ?? 'other'}`, venue),
        leaf(`venue-how:${event?.how}`, venue),
        leaf(`venue-time:${scenes[venue.sentence].time}`, venue),
      ];
      if (!setsScene(venue)) return nodes;
      const order = stageAt(venue) === 0 ? 'first' : 'later';
      return [...nodes, leaf(`venue-order:${order}`, venue), leaf(`venue-tense:${tense}`, venue)];
    });
  }

  /** Whether the person appears in the part of the text, on the day, or at the event for which the place is the venue. */
  function presence(actor: Entity, venues: Reference[]): FeatureTree[] {
    const own = new Set(venues.filter(setsScene).map(stageAt));
    const onStage = sampleOf(actor).find((reference) => own.has(stageAt(reference)));
    const entrance = onStage === actor.references[0] ? 'first' : 'later';
    const nodes = own.size === 0 ? [] : [leaf(`stage:${onStage ? entrance : 'never'}`, onStage)];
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

  /** Players, rivals and guests come in the company of a team or a person whom the text has put at the place. */
  function company(actor: Entity, place: Entity): FeatureTree[] {
    const shared = [...beside(actor)].filter(
      (other) => other !== actor && other !== place && beside(place).has(other),
    );
    const nodes = shared.map((other) => leaf(`go-between:${other.type}`, other.references[0]));
    const tied = shared.find((other) => other.type === actor.type && other.places.has(place));
    return tied ? [...nodes, leaf('beside-claimant', tied.references[0])] : nodes;
  }

  function ofPair(actor: Entity, place: Entity): FeatureTree[] {
    const gap = actor.references[0].sentence - place.references[0].sentence;
    return [
      leaf(`debut-gap:${gap < 0 ? 'before' : binOf(gap, [0, 1, 2, 4, 7])}`),
      ...presence(actor, venuesOf(place)),
      ...company(actor, place),
    ];
  }

  return { ofActor, ofPlace, ofPair };
}
