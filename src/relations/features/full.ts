/** FULL's tree: one node for each fact about the two mentions, their clauses and the whole document. */
import type { CenteringRules } from '../../centering/rules.ts';
import { centeringOf } from '../../centering/stack.ts';
import { indexAt } from '../../corpus/span.ts';
import type { Pair } from '../explanation.ts';
import { pairOf, wordDistance } from '../pairs.ts';
import type { Reference } from '../reading/anaphors.ts';
import { entitiesOf } from '../reading/entities.ts';
import { parallelOf, type Reading } from '../reading/reading.ts';
import { contextsOf } from './contexts.ts';
import { evidenceOf } from './evidence.ts';
import { binOf, type FeatureTree, leaf, node } from './feature-tree.ts';
import { memo } from './memo.ts';
import { dependencyTree, gapTree } from './paper.ts';
import { wordsOf } from './words.ts';

const GENRES = ['death', 'election', 'ceremony', 'match', 'meeting', 'incident'] as const;
export const OTHER_TYPES = '~';

export function fullFeatures(reading: Reading, rules: CenteringRules): (pair: Pair) => FeatureTree {
  const { analysis, references, ties, runs } = reading;
  const words = wordsOf(analysis);
  const contexts = contextsOf(reading, words);
  const entities = entitiesOf(reading);
  const evidenceOn = evidenceOf(reading, entities, contexts);
  // Anaphors stand on the stack for the entities that they refer to.
  const resolved = { ...analysis, mentions: references };
  const centering = centeringOf(resolved, rules);
  const improved = centeringOf(resolved, { ...rules, improved: true });
  const ofType = memo((type: string) => references.filter((reference) => reference.type === type));
  const subjectsOfType = memo((type: string) =>
    ofType(type).filter((reference) => contexts.ofActor(reference).isSubject),
  );
  /** Whether this is the entity's mention that a reader would pick for the other name. */
  function nearness(name: Reference, other: Reference): string {
    const own = entities.of(name).references;
    const at = indexAt(own, other.start);
    const [before, after] = [at < 0 ? undefined : own[at], own.at(at + 1)];
    if (name === before)
      return after?.sentence === other.sentence && name.sentence !== other.sentence
        ? 'farther'
        : 'last-before';
    if (name === after) return before && name.sentence !== other.sentence ? 'next' : 'first-after';
    return 'farther';
  }

  function countBetween(names: Reference[], { antecedent, following }: Pair): string {
    return binOf(
      Math.max(0, indexAt(names, following.start - 1) - indexAt(names, antecedent.start)),
      [0, 1, 3, 7],
    );
  }

  function pairNodes(actor: Reference, place: Reference): FeatureTree[] {
    const pair = pairOf(actor, place);
    const { antecedent, following } = pair;
    const sentences = following.sentence - antecedent.sentence;
    const tie = ties.get(place)?.find((tie) => tie.actor === actor);
    const nodes = [
      leaf(`tie:${tie?.kind ?? 'none'}`),
      leaf(`order:${antecedent === actor ? 'actor' : 'place'}:${sentences === 0 ? 'intra' : 'inter'}`),
      leaf(`sentences:${binOf(sentences, [0, 1, 2, 4])}`),
      leaf(`words:${binOf(wordDistance(pair), [0, 3, 7, 15, 31, 63, 127])}`),
      leaf(`actor-mention:${nearness(actor, place)}`, actor),
      leaf(`place-mention:${nearness(place, actor)}`, place),
      leaf(`actors-between:${countBetween(ofType(actor.type), pair)}`),
      leaf(`places-between:${countBetween(ofType(place.type), pair)}`),
      leaf(`subjects-between:${countBetween(subjectsOfType(actor.type), pair)}`),
      leaf(`length:${binOf(analysis.sentences.length, [0, 1, 2, 4, 8])}`),
    ];
    const rival = ties
      .get(place)
      ?.find((tie) => tie.actor.type === actor.type && tie.actor.entity !== actor.entity);
    nodes.push(leaf(`rival:${rival?.kind ?? 'none'}`, rival?.actor));
    const [lead] = reading.scenes;
    nodes.push(leaf(`genre:${GENRES.find((genre) => lead.themes.has(genre)) ?? 'other'}`));
    const parallel = parallelOf(reading, actor, place);
    if (parallel)
      nodes.push(
        node(`parallel:${parallel.isOwn ? 'own' : 'crossed'}`, [
          leaf(`construction:${parallel.construction}`),
        ]),
      );
    const likely = improved
      .rankingAt(place.phrase, 4)
      .findIndex(({ mentions }) => mentions.some(({ entity }) => entity === actor.entity));
    nodes.push(leaf(`likely-subject:${likely < 0 ? 'no' : binOf(likely + 1, [0, 1, 2])}`, actor));
    const rank = centering.rankOf(antecedent, following);
    if (rank !== undefined && antecedent === actor)
      nodes.push(leaf(`rank:${binOf(rank + 1, [0, 1, 2, 4, 8])}`, antecedent));
    if (actor.type !== 'PERSON' || place.type !== 'LOCATION') {
      nodes.push(leaf(`types:${actor.type}:${place.type}`));
      nodes.push(leaf(`reverse-tie:${ties.get(actor)?.find((tie) => tie.actor === place)?.kind ?? 'none'}`));
      const [one, other] = [runs.get(actor), runs.get(place)];
      if (one?.run === other?.run) nodes.push(leaf(`run:${one?.item === other?.item ? 'nested' : 'listed'}`));
    }
    if (sentences === 0) nodes.push(gapTree(words, pair), ...dependencyTree(analysis, words, pair));
    return nodes;
  }

  const apart = memo((tree: FeatureTree): FeatureTree =>
    node(OTHER_TYPES + tree.label, tree.children.map(apart), tree.span),
  );

  return (pair) => {
    const { actor, place } = reading.rolesOf(pair);
    const tree = node('pair', [
      ...pairNodes(actor, place),
      ...evidenceOn(entities.of(actor), entities.of(place)),
      ...contexts.ofPlace(place).nodes,
      ...contexts.ofActor(actor).nodes,
    ]);
    return actor.type === 'PERSON' && place.type === 'LOCATION' ? tree : apart(tree);
  };
}
