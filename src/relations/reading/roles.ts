import { indexAt } from '../../corpus/span.ts';
import type { NamedEntity } from '../../language/analysis.ts';
import type { Pair } from '../explanation.ts';
import type { Reference } from './anaphors.ts';

/**
 * A pair by the parts that its names play, whichever comes first in the text. For other types than a person
 * and a place, the actor is the name that is more like a person, or else the earlier one.
 */
export interface Roles {
  actor: Reference;
  place: Reference;
}

const ACTORS_FIRST = ['PERSON', 'ORGANIZATION', 'ARTIFACT'];

const priorityOf = ({ type }: NamedEntity) =>
  ACTORS_FIRST.includes(type) ? ACTORS_FIRST.indexOf(type) : Infinity;

/** Gives the roles of any pair. A name yields to its anaphor when that is closer to the other name. */
export function roleFinder(references: Reference[]): (pair: Pair) => Roles {
  const referencesById = Map.groupBy(references, ({ id }) => id);

  function closestTo(other: Reference, name: NamedEntity): Reference {
    const own = referencesById.get(name.id) ?? [name];
    const at = Math.max(0, indexAt(own, other.start));
    const [before, after] = [own[at], own.at(at + 1)];
    return before.sentence !== other.sentence && after?.sentence === other.sentence ? after : before;
  }

  return ({ antecedent, following }) => {
    const isReversed = priorityOf(following) < priorityOf(antecedent);
    const [person, location] = isReversed ? [following, antecedent] : [antecedent, following];
    const actor = closestTo(location, person);
    return { actor, place: closestTo(actor, location) };
  };
}
