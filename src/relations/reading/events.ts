import type { Reference } from './anaphors.ts';
import type { Reading } from './reading.ts';
import { carrierOf } from './ties.ts';
import { isEventClass } from './word-classes.ts';

const LOCATIVE = /^(?:で|では|にて|おいて|から)$/;

/**
 * The token of the event for which a place is the venue: 試合 in 大阪で試合があった, 大阪で開かれた試合 or
 * 大阪の試合. It is the verb when the text says only that something is held there.
 */
export function eventAt(reading: Reading, place: Reference): number | undefined {
  const { surface, clauses, runs } = reading;
  const isAside = surface.parenthesisAt(place.firstToken) !== undefined;
  const describesName = isAside && (reading.typeAt(place.phrase) ?? 'LOCATION') !== 'LOCATION';
  if (place.type !== 'LOCATION' || describesName || reading.describesPerson(place)) return undefined;
  const isEvent = (token: number) => isEventClass(surface.classAt(token));
  const compound = surface.nounsAfter(runs.get(place)?.run.last ?? place).findLast(isEvent);
  if (compound !== undefined) return compound;

  const { via, argument, predicate } = clauses.slotOf(carrierOf(reading, place));
  const isLocative = argument === predicate || LOCATIVE.test(surface.particles[argument]);
  if (!isLocative && via.length === 0 && !isAside) return undefined;
  const modified = clauses.modifiedBy(predicate);
  const around = modified === undefined ? [] : [modified, ...clauses.slotOf(modified).via];
  const nouns = [...via, ...around, ...clauses.dependents[predicate], predicate].map(clauses.keyToken);
  const verb = clauses.keyToken(predicate);
  return nouns.find(isEvent) ?? (surface.classAt(verb) === 'hold' ? verb : undefined);
}
