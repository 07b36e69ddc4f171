import { textOf } from '../../corpus/span.ts';
import { pathBetween } from '../dependency-path.ts';
import type { Reference } from '../reading/anaphors.ts';
import { isWider, placeKindOf } from '../reading/place-kinds.ts';
import type { Reading } from '../reading/reading.ts';
import type { Run } from '../reading/runs.ts';
import { carrierOf } from '../reading/ties.ts';
import { binOf, type FeatureTree, leaf } from './feature-tree.ts';

function spellingOf(one: string, other: string): string {
  if (one === other) return 'same';
  if (one.includes(other) || other.includes(one)) return 'part';
  return one.slice(0, 2) === other.slice(0, 2) ? 'start' : 'unlike';
}

/** How the slots of two names lie to each other in the tree. */
function slotsOf(reading: Reading, actor: Reference, place: Reference): string {
  const [one, other] = [actor, place].map((name) => reading.clauses.slotOf(carrierOf(reading, name)));
  if (one.argument === other.argument) return 'argument';
  return one.predicate === other.predicate ? 'predicate' : 'apart';
}

/** Whether a name is a whole argument, modifies one, or is only the first part of a compound. */
function standingOf(reading: Reading, name: Reference): string {
  const { last = name } = reading.runs.get(name)?.run ?? {};
  if (reading.surface.parenthesisAt(name.firstToken)) return 'parenthesis';
  if (reading.surface.nounsAfter(last).length > 0 && name.type !== 'PERSON') return 'compound';
  return reading.clauses.slotOf(last.phrase).via.length > 0 ? 'modifier' : 'whole';
}

/** The list that has the two names in different items. */
export function listOf({ runs }: Reading, actor: Reference, place: Reference): Run | undefined {
  const [one, other] = [runs.get(actor), runs.get(place)];
  return one && one.run === other?.run && one.item !== other.item ? one.run : undefined;
}

function runNodes({ runs }: Reading, actor: Reference, place: Reference): FeatureTree[] {
  const [one, other] = [runs.get(actor), runs.get(place)];
  if (!one || one.run !== other?.run) return [leaf('run:none')];
  const innermost = [actor, place].filter((name) => one.run.items[runs.get(name)?.item ?? 0].at(-1) === name);
  return [
    leaf(`run:${one.item === other.item ? 'nested' : 'listed'}`),
    leaf(`innermost:${innermost.length}`),
  ];
}

/** The facts that matter when neither name need be a person or a place, and both may be of one type. */
export function likenessOf(reading: Reading, actor: Reference, place: Reference): FeatureTree[] {
  const { analysis, clauses, subjectOf } = reading;
  const [actorName, placeName] = [actor.referent ?? actor, place.referent ?? place];
  const [actorCarrier, placeCarrier] = [carrierOf(reading, actor), carrierOf(reading, place)];
  const nodes = [
    ...runNodes(reading, actor, place),
    leaf(`slots:${slotsOf(reading, actor, place)}`),
    leaf(`types:${actor.type}:${place.type}`),
    leaf(`actor-standing:${standingOf(reading, actor)}`, actor),
    leaf(`place-standing:${standingOf(reading, place)}`, place),
    leaf(`reverse-tie:${reading.tieOf(place, actor)?.kind ?? 'none'}`),
    leaf(`spelling:${spellingOf(textOf(analysis.text, actorName), textOf(analysis.text, placeName))}`),
  ];
  const path =
    actor.sentence === place.sentence ? pathBetween(analysis, actorCarrier, placeCarrier) : undefined;
  if (path)
    nodes.push(leaf(`steps:${binOf(path.antecedent.length + path.following.length, [0, 1, 2, 3, 4, 6])}`));
  const { thing, passed } = subjectOf(clauses.slotOf(placeCarrier).predicate);
  if ((thing ?? passed) === actorCarrier) nodes.push(leaf('topic', actor));
  if (actor.type === 'LOCATION') {
    const [outer, inner] = [placeKindOf(analysis, actorName), placeKindOf(analysis, placeName)];
    const extent = isWider(outer, inner) ? 'wider' : 'narrower';
    nodes.push(leaf(`actor-kind:${outer}`, actor), leaf(`extent:${outer === inner ? 'same' : extent}`));
  }
  return nodes;
}
