/** What the whole document says of two entities, as nodes for FULL's trees. */
import { textOf } from '../../corpus/span.ts';
import { memo } from '../memo.ts';
import { type Entities, type Entity, SAMPLE, sampleOf } from '../reading/entities.ts';
import type { Reading } from '../reading/reading.ts';
import { isAttribute, looseness, type TieKind } from '../reading/ties.ts';
import { allegiancesOf } from './allegiances.ts';
import type { Contexts } from './contexts.ts';
import { binOf, distinct, type FeatureTree, leaf } from './feature-tree.ts';
import { occasionsOf } from './occasions.ts';

function strengthOf(kind: TieKind): string {
  if (isAttribute(kind)) return 'attribute';
  return looseness(kind) < looseness('zero') ? 'clause' : 'loose';
}

/** A name in katakana is mostly foreign, which tells a country's own people from its visitors and opponents. */
function scriptOf(name: string): string {
  if (/^[ァ-ヺｦ-ﾝ]/.test(name)) return 'katakana';
  return /^[\p{sc=Han}ぁ-ゖ]/u.test(name) ? 'native' : 'latin';
}

export function evidenceOf(
  reading: Reading,
  entities: Entities,
  contexts: Contexts,
): (actor: Entity, place: Entity) => FeatureTree[] {
  const { analysis, surface, scenes } = reading;
  const occasions = occasionsOf(reading, entities, contexts);
  const allegiance = allegiancesOf(reading, entities, contexts);
  const termsOf = memo(
    (actor: Entity) =>
      new Set(
        actor.titles
          .filter((token) => surface.classAt(token) !== 'honorific')
          .map((token) => surface.termAt(token)),
      ),
  );
  const claimsOn = memo((place: Entity) =>
    [...place.actors].filter(([{ type }]) => type === 'PERSON').slice(0, SAMPLE),
  );
  const tiesFrom = memo((actor: Entity) => [...actor.places].slice(0, 2 * SAMPLE));
  const writingOf = memo((entity: Entity) => scriptOf(textOf(analysis.text, entity.references[0])));
  const mainOfKind = new Map<Entity['kind'], Entity>();
  for (const place of entities.ofType('LOCATION')) {
    if (place.references.length > (mainOfKind.get(place.kind)?.references.length ?? 0))
      mainOfKind.set(place.kind, place);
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
      leaf(`${side}-script:${writingOf(entity)}`, first),
      ...(first.phrase === 0 ? [leaf(`${side}-opens`, first)] : []),
      ...distinct(themes.map(([theme, token]) => leaf(`${side}-theme:${theme}`, analysis.tokens[token]))),
    ];
    if (sampleOf(entity).every(({ firstToken }) => surface.quotationAt(firstToken)))
      nodes.push(leaf(`${side}-only-quoted`, first));
    return nodes;
  }

  const ofActor = memo((actor: Entity): FeatureTree[] => {
    const titles = actor.titles.map((token) => contexts.classed('title', token));
    const acts = sampleOf(actor).flatMap((reference) => contexts.ofActor(reference).acts);
    const marks = sampleOf(actor).flatMap((reference) => contexts.ofActor(reference).marks);
    return [
      ...(titles.length > 0 ? distinct(titles) : [leaf('title:none')]),
      ...(acts.length > 0 ? distinct(acts) : [leaf('does:nothing')]),
      ...distinct([...marks, ...occasions.ofActor(actor)]),
      ...standing('actor', actor),
    ];
  });

  const ofPlace = memo((place: Entity): FeatureTree[] => {
    const compounds = sampleOf(place).flatMap((reference) => contexts.ofPlace(reference).compound ?? []);
    const nodes = compounds.map((token) =>
      leaf(`ever-compound:${surface.classAt(token) ?? 'other'}`, analysis.tokens[token]),
    );
    const side = sampleOf(place).find((reference) => contexts.ofPlace(reference).isSide);
    if (side) nodes.push(leaf('ever-side', side));
    const tenant = [...place.actors].find(
      ([{ type }, { kind }]) => type === 'ORGANIZATION' && isAttribute(kind),
    );
    if (tenant) nodes.push(leaf('home-of-organization', tenant[1].actor));
    if (place.type === 'LOCATION') {
      if (entities.ofType('LOCATION').find(({ kind }) => kind === place.kind) === place)
        nodes.push(leaf('first-of-kind', place.references[0]));
      nodes.push(leaf(`kind:${place.kind}`, place.references[0]));
      if (mainOfKind.get(place.kind) === place) nodes.push(leaf('main-of-kind', place.references[0]));
      if (/^日本?国?$/.test(analysis.text.slice(place.references[0].start, place.references[0].end)))
        nodes.push(leaf('japan'));
    }
    return [...distinct([...nodes, ...occasions.ofPlace(place)]), ...standing('place', place)];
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
      const likeness = other.kind === place.kind ? 'same' : 'other';
      const nodes = [leaf(`elsewhere:${likeness}:${strengthOf(tie.kind)}`, tie.place)];
      return contexts.ofPlace(tie.place).event && !isAttribute(tie.kind)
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

  function ofPair(actor: Entity, place: Entity): FeatureTree[] {
    const link = actor.places.get(place);
    const gaps = sampleOf(actor).flatMap((one) =>
      sampleOf(place).map((other) => Math.abs(one.sentence - other.sentence)),
    );
    return [
      leaf(`best-tie:${link?.kind ?? 'none'}`, link?.place),
      leaf(`scripts:${writingOf(actor)}:${writingOf(place)}`),
      leaf(`closest:${binOf(Math.min(...gaps), [0, 1, 2, 4])}`),
      ...distinct([rivalry, detours, allegiance, occasions.ofPair].flatMap((part) => part(actor, place))),
      ...ofActor(actor),
      ...ofPlace(place),
    ];
  }

  const pairs = memo((actor: Entity) => memo((place: Entity) => ofPair(actor, place)));
  return (actor, place) => pairs(actor)(place);
}
