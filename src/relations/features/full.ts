/** FULL's tree: one node for each fact about the two mentions, their clauses and the whole document. */
import type { CenteringRules } from '../../centering/rules.ts';
import type { Pair } from '../explanation.ts';
import { pairOf, wordDistance } from '../pairs.ts';
import { entitiesOf } from '../reading/entities.ts';
import type { Reading } from '../reading/reading.ts';
import { contextsOf } from './contexts.ts';
import { evidenceOf } from './evidence.ts';
import { type FeatureTree, leaf, node } from './feature-tree.ts';
import { likenessOf, listOf } from './likeness.ts';
import { dependencyTree, gapTree } from './paper.ts';
import { positionsOf } from './positions.ts';
import { wordsOf } from './words.ts';

/**
 * Starts every label of a pair that is not a person and a place. What counts as a relation differs (two
 * listed places are related, and two listed persons share nothing with each other's homes), so no rule is shared.
 */
export const OTHER_TYPES = '~';

/** Names further apart than this in either way, with no construction to tie them, have no other feature. */
const NEAR = { sentences: 20, words: 600 };
export const FAR = leaf('far');

const LIST_ROLE = /^place-(?:particle|next|modifies|predicate|inside)/;

/** Starts the label of a fact that does not hold. */
export const NOT = 'not:';

/**
 * A rule can only ask for what a tree has. These facts often decide which other evidence counts, so a
 * pair that lacks one gets a node that says so.
 */
const TELLING_ABSENCES = [
  'sentences:0',
  'tie:none',
  'best-tie:none',
  'actor-mention:farther',
  'place-mention:farther',
  'actor-debut:1',
  'place-debut:1',
  'kind:facility',
  'kind:country',
  'describes',
  'unclaimed',
  'nowhere-else',
  'stage:first',
  'venue-order:first',
  'actor-theme:death',
  'mark:precedent',
  'title:executive',
  'place-inside:quotation',
];
const ABSENCES = TELLING_ABSENCES.map((label) => leaf(NOT + label));
const ABSENCE_BITS = new Map(TELLING_ABSENCES.map((label, index) => [label, 1 << index]));

function withAbsences(facts: FeatureTree[]): FeatureTree[] {
  let present = 0;
  for (const { label } of facts) present |= ABSENCE_BITS.get(label) ?? 0;
  return ABSENCES.filter((_, index) => !(present & (1 << index))).concat(facts);
}

function setApart({ label, children, span }: FeatureTree): FeatureTree {
  return node(OTHER_TYPES + label, children.map(setApart), span);
}

export function fullFeatures(reading: Reading, rules: CenteringRules): (pair: Pair) => FeatureTree {
  const { analysis } = reading;
  const words = wordsOf(analysis);
  const contexts = contextsOf(reading, words);
  const entities = entitiesOf(reading);
  const positions = positionsOf(reading, entities, contexts, rules);
  const evidence = evidenceOf(reading, entities, contexts);

  return (pair) => {
    const { actor, place } = reading.rolesOf(pair);
    const sentences = Math.abs(actor.sentence - place.sentence);
    const closest = pairOf(actor, place);
    const isFar = sentences > NEAR.sentences || wordDistance(closest) > NEAR.words;
    if (isFar && !reading.tieOf(actor, place)) return FAR;

    const isPersonAndPlace = actor.type === 'PERSON' && place.type === 'LOCATION';
    const shared = isPersonAndPlace ? undefined : listOf(reading, actor, place);
    if (shared) {
      // The items of a list stand or fall together, however long it is, by what the whole of it does.
      const role = contexts.ofPlace(shared.last).nodes.filter(({ label }) => LIST_ROLE.test(label));
      return setApart(node('pair', [node('list', [...likenessOf(reading, actor, place), ...role])]));
    }

    const facts = withAbsences([
      ...positions(actor, place),
      ...evidence(entities.of(actor), entities.of(place)),
      ...contexts.ofPlace(place).nodes,
      ...contexts.ofActor(actor).nodes,
      ...(sentences === 0 ? [gapTree(words, closest), ...dependencyTree(analysis, words, closest)] : []),
    ]);
    if (isPersonAndPlace) return node('pair', facts);
    return setApart(node('pair', [...likenessOf(reading, actor, place), ...facts]));
  };
}
