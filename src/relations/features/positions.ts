/** How two references lie to each other in the text and on the centering stack, as nodes for FULL's trees. */
import type { CenteringRules } from '../../centering/rules.ts';
import { centeringOf } from '../../centering/stack.ts';
import { indexAt } from '../../corpus/span.ts';
import type { Pair } from '../explanation.ts';
import { pairOf, wordDistance } from '../pairs.ts';
import type { Reference } from '../reading/anaphors.ts';
import type { Entities } from '../reading/entities.ts';
import { parallelOf, type Reading } from '../reading/reading.ts';
import type { Contexts } from './contexts.ts';
import { binOf, type FeatureTree, leaf, node } from './feature-tree.ts';
import { memo } from '../memo.ts';

const GENRES = ['death', 'election', 'ceremony', 'match', 'meeting', 'incident'] as const;
const LIKELY_SUBJECTS = 4;

/** Where a reference stands among all those of its entity, as seen from another name. */
function nearness(own: Reference[], name: Reference, other: Reference): string {
  const at = indexAt(own, other.start);
  const [before, after] = [at < 0 ? undefined : own[at], own.at(at + 1)];
  const isBeside = (reference?: Reference) => reference?.sentence === other.sentence;
  if (name === before && (isBeside(name) || !isBeside(after))) return 'last-before';
  if (name !== after) return 'farther';
  return before && !isBeside(name) ? 'next' : 'first-after';
}

/** Leaves out each pair that nothing ties, if its actor has a mention nearer to that place. */
export function withoutOvershadowed(reading: Reading, pairs: readonly Pair[]): Pair[] {
  const byEntity = Map.groupBy(reading.references, ({ entity }) => entity);
  return pairs.filter((pair) => {
    const { actor, place } = reading.rolesOf(pair);
    return (
      nearness(byEntity.get(actor.entity) ?? [], actor, place) !== 'farther' || reading.tieOf(actor, place)
    );
  });
}

function countBetween(names: Reference[], { antecedent, following }: Pair): string {
  const count = indexAt(names, following.start - 1) - indexAt(names, antecedent.start);
  return binOf(Math.max(0, count), [0, 1, 3, 7]);
}

export function positionsOf(
  reading: Reading,
  entities: Entities,
  contexts: Contexts,
  rules: CenteringRules,
): (actor: Reference, place: Reference) => FeatureTree[] {
  const { analysis, references, tiesTo, scenes } = reading;
  // Anaphors stand on the stack for the entities that they refer to.
  const centering = centeringOf({ ...analysis, mentions: references }, { ...rules, improved: true });
  const ofType = memo((type: string) => references.filter((reference) => reference.type === type));
  const subjectsOf = memo((type: string) => ofType(type).filter((name) => contexts.ofActor(name).isSubject));
  const length = leaf(`length:${binOf(analysis.sentences.length, [0, 1, 2, 4, 8])}`);
  const genre = leaf(`genre:${GENRES.find((theme) => scenes[0].themes.has(theme)) ?? 'other'}`);

  function constructions(actor: Reference, place: Reference): FeatureTree[] {
    const rival = tiesTo(place).find(
      (tie) => tie.actor.type === actor.type && tie.actor.entity !== actor.entity,
    );
    const nodes = [leaf(`rival:${rival?.kind ?? 'none'}`, rival?.actor)];
    const parallel = parallelOf(reading, actor, place);
    if (parallel) {
      nodes.push(
        node(`parallel:${parallel.isOwn ? 'own' : 'crossed'}`, [
          leaf(`construction:${parallel.construction}`),
        ]),
      );
    }
    const likely = centering
      .rankingAt(place.phrase, LIKELY_SUBJECTS)
      .findIndex(({ mentions }) => mentions.some(({ entity }) => entity === actor.entity));
    return [...nodes, leaf(`likely-subject:${likely < 0 ? 'no' : binOf(likely + 1, [0, 1, 2])}`, actor)];
  }

  return (actor, place) => {
    const pair = pairOf(actor, place);
    const sentences = pair.following.sentence - pair.antecedent.sentence;
    return [
      leaf(`tie:${reading.tieOf(actor, place)?.kind ?? 'none'}`),
      leaf(`order:${pair.antecedent === actor ? 'actor' : 'place'}:${sentences === 0 ? 'intra' : 'inter'}`),
      leaf(`sentences:${binOf(sentences, [0, 1, 2, 4, 8])}`),
      leaf(`words:${binOf(wordDistance(pair), [0, 3, 7, 15, 31, 63, 127])}`),
      leaf(`actor-mention:${nearness(entities.of(actor).references, actor, place)}`, actor),
      leaf(`place-mention:${nearness(entities.of(place).references, place, actor)}`, place),
      leaf(`actors-between:${countBetween(ofType(actor.type), pair)}`),
      leaf(`places-between:${countBetween(ofType(place.type), pair)}`),
      leaf(`subjects-between:${countBetween(subjectsOf(actor.type), pair)}`),
      length,
      genre,
      ...constructions(actor, place),
    ];
  };
}
