/** The places that a person holds office in or plays for without the text saying so, as nodes for FULL's trees. */
import { indexAt } from '../../corpus/span.ts';
import { memo } from '../memo.ts';
import type { Reference } from '../reading/anaphors.ts';
import { type Entities, type Entity, sampleOf } from '../reading/entities.ts';
import type { Reading } from '../reading/reading.ts';
import { isAttribute } from '../reading/ties.ts';
import type { Contexts } from './contexts.ts';
import { type FeatureTree, leaf } from './feature-tree.ts';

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

/** How many sentences a team stays the one that the text is speaking of. */
const TEAM_REACH = 2;

export function allegiancesOf(
  reading: Reading,
  entities: Entities,
  contexts: Contexts,
): (actor: Entity, place: Entity) => FeatureTree[] {
  const { analysis, references, surface, clauses } = reading;
  const places = references.filter(({ type }) => type === 'LOCATION');
  const ofKind = memo((kind: string) => places.filter((place) => entities.of(place).kind === kind));
  const officesOf = memo(
    (place: Entity) => new Set(sampleOf(place).flatMap((reference) => contexts.ofPlace(reference).offices)),
  );

  /** Whether the person's office is one that such a place has, or that the text names after this place. */
  function office(actor: Entity, place: Entity): FeatureTree[] {
    return actor.titles.flatMap((token) => {
      const term = surface.termAt(token);
      if (officesOf(place).has(term)) return leaf('office:named', analysis.tokens[token]);
      const seat = SEATS.get(term) ?? SEATS.get(surface.classAt(token) ?? '');
      return seat ? leaf(`office:${seat === place.kind ? 'fits' : 'misfits'}`, analysis.tokens[token]) : [];
    });
  }

  // 毎日新聞によると names a source, not a side.
  function isSource({ phrase }: Reference): boolean {
    const { argument, predicate } = clauses.slotOf(phrase);
    return (
      surface.particles[argument].startsWith('によ') ||
      analysis.tokens[clauses.keyToken(predicate)].lemma === 'よる'
    );
  }
  const sides = references.filter((name) =>
    name.type === 'LOCATION'
      ? contexts.ofPlace(name).isSide
      : name.type === 'ORGANIZATION' && !isSource(name),
  );
  /** The team or country last named before each of a person's mentions. */
  const sidesOf = memo((actor: Entity) =>
    sampleOf(actor).flatMap(({ start, sentence }) => {
      const side: Reference | undefined = sides[indexAt(sides, start - 1)];
      return side && sentence - side.sentence <= TEAM_REACH ? [side] : [];
    }),
  );

  function side(actor: Entity, place: Entity): FeatureTree[] {
    return sidesOf(actor).flatMap((reference) => {
      const team = entities.of(reference);
      const homes = [...team.places].filter(([home, { kind }]) => home.kind && isAttribute(kind));
      if (team === place) return leaf('side:itself', reference);
      if (homes.some(([home]) => home === place)) return leaf('side:based', reference);
      return team.kind || homes.length > 0 ? leaf('side:elsewhere', reference) : [];
    });
  }

  return (actor, place) => {
    if (!place.kind) return [];
    const peers = ofKind(place.kind);
    const latest: Reference | undefined = peers[indexAt(peers, actor.references[0].start)];
    return [
      ...office(actor, place),
      ...side(actor, place),
      ...(latest && entities.of(latest) === place ? [leaf('latest-of-kind', latest)] : []),
    ];
  };
}
