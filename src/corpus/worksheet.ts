import type { CorpusDocument, Link, Mention, Suggestion } from './document.ts';
import { fullerName } from './entity-name.ts';
import type { TypePair } from './entity-types.ts';
import { pairKey } from './labels.ts';
import { textOf } from './span.ts';

/** The mentions of one entity that have one type, in reading order, under the fullest of their names. */
export interface Entity {
  id: number;
  type: string;
  name: string;
  mentions: Mention[];
}

/** What a model thinks of two entities, at their best-scoring mention pair. */
export interface Estimate extends Suggestion {
  related: boolean;
}

export const likeliestFirst = (a: Suggestion, b: Suggestion): number => b.score - a.score;

/** Two entities to judge, in the order of their type pair. */
export interface EntityPair {
  key: string;
  first: Entity;
  second: Entity;
  estimate?: Estimate;
}

/** All the pairs of one type pair. */
export interface Grid {
  types: TypePair;
  firsts: Entity[];
  seconds: Entity[];
}

/** Every pair that a document offers for judging. It does not change as they are judged. */
export interface Worksheet {
  grids: Grid[];
  entities: Entity[];
  /** In the order of the estimates; pairs without one follow in reading order. */
  ranked: EntityPair[];
  mentionById: ReadonlyMap<number, Mention>;
  /** The pair of these two entities, by their ids. */
  pairOfEntities: (a: number, b: number) => EntityPair | undefined;
  /** The pair of the entities of these two mentions. */
  pairOf: (link: Link) => EntityPair | undefined;
}

export function worksheetOf(
  text: string,
  mentions: readonly Mention[],
  typePairs: readonly TypePair[],
  estimates: readonly Estimate[],
): Worksheet {
  const entities = entitiesOf(text, mentions);
  const ofType = (wanted: string) => entities.filter(({ type }) => type === wanted);
  const grids = typePairs.map((types) => ({ types, firsts: ofType(types[0]), seconds: ofType(types[1]) }));
  const pairs = pairsOf(grids);
  const mentionById = new Map(mentions.map((mention) => [mention.id, mention]));

  const pairOfEntities = (a: number, b: number) => pairs.get(pairKey(a, b));
  function pairOf({ from, to }: Link) {
    const [a, b] = [mentionById.get(from), mentionById.get(to)];
    return a && b && pairOfEntities(a.entity, b.entity);
  }

  const estimated: EntityPair[] = [];
  for (const estimate of estimates) {
    const pair = pairOf(estimate);
    if (!pair || pair.estimate) continue;
    pair.estimate = estimate;
    estimated.push(pair);
  }
  const ranked = [...estimated, ...pairs.values().filter(({ estimate }) => !estimate)];
  return { grids, entities, ranked, mentionById, pairOfEntities, pairOf };
}

/** Suggestions that came in with the document's file take the place of the model's own. */
export function estimatesFor(
  { suggestions }: Pick<CorpusDocument, 'suggestions'>,
  model: readonly Estimate[],
) {
  if (!suggestions?.length) return model;
  const floor = Math.min(...suggestions.map(({ score }) => score));
  return [
    ...suggestions.toSorted(likeliestFirst).map((suggestion) => ({ ...suggestion, related: true })),
    ...model.map((estimate) => ({ ...estimate, score: Math.min(estimate.score, floor), related: false })),
  ];
}

/**
 * Takes in a model's new opinion without moving anything under the annotator's hand: every pair keeps its
 * place in the order, and one that is judged keeps the estimate on which it was.
 */
export function updateEstimates(
  mentions: readonly Mention[],
  earlier: readonly Estimate[],
  later: readonly Estimate[],
  judged: readonly Link[],
): Estimate[] {
  const entityOf = new Map(mentions.map(({ id, entity }) => [id, entity]));
  const keyOf = ({ from, to }: Link) => pairKey(entityOf.get(from) ?? -1, entityOf.get(to) ?? -1);
  const updates = new Map(later.map((estimate) => [keyOf(estimate), estimate]));
  for (const link of judged) updates.delete(keyOf(link));
  return earlier.map((estimate) => updates.get(keyOf(estimate)) ?? estimate);
}

/** The two mentions of a pair that stand closest together. */
export function nearestLink({ first, second }: EntityPair): Link {
  const merged = [...first.mentions, ...second.mentions].sort((a, b) => a.start - b.start);
  let nearest = { from: first.mentions[0].id, to: second.mentions[0].id };
  let shortest = Infinity;
  for (let index = 1; index < merged.length; index++) {
    const [a, b] = [merged[index - 1], merged[index]];
    if (a.entity === b.entity || b.start - a.end >= shortest) continue;
    shortest = b.start - a.end;
    nearest = a.entity === first.id ? { from: a.id, to: b.id } : { from: b.id, to: a.id };
  }
  return nearest;
}

function entitiesOf(text: string, mentions: readonly Mention[]): Entity[] {
  const entities = new Map<string, Entity>();
  for (const mention of mentions) {
    const key = `${mention.entity} ${mention.type}`;
    const entity = entities.get(key) ?? { id: mention.entity, type: mention.type, name: '', mentions: [] };
    entities.set(key, entity);
    entity.mentions.push(mention);
    entity.name = fullerName(entity.name, textOf(text, mention));
  }
  return [...entities.values()];
}

function pairsOf(grids: readonly Grid[]): Map<string, EntityPair> {
  const pairs = new Map<string, EntityPair>();
  for (const { firsts, seconds } of grids) {
    for (const first of firsts) {
      for (const second of seconds) {
        const key = pairKey(first.id, second.id);
        if (first.id !== second.id && !pairs.has(key)) pairs.set(key, { key, first, second });
      }
    }
  }
  return pairs;
}
