import type { Reference } from './anaphors.ts';
import type { Reading } from './reading.ts';
import { carrierOf } from './ties.ts';
import { isEventClass } from './word-classes.ts';

/** An event for which a place is the venue. */
export interface Event {
  /** Its noun, or the verb when the text says only that something is held there. */
  token: number;
  /** How the text places it: 大阪で開かれた試合, 試合(大阪), 大阪大会, 大阪の試合, 大阪で試合を見た. */
  how: 'held' | 'parenthesis' | 'compound' | 'modifier' | 'setting';
}

const LOCATIVE = /^(?:で[はもの]?|にて|において[はも]?|舞台に)$/;
/** How far back from a place its parenthesis may open. */
const LONGEST_ASIDE = 12;

/** 場所 in 秋場所(両国国技館), also when other words open the parenthesis. */
function wordBeforeParenthesis({ analysis: { tokens }, surface }: Reading, place: Reference) {
  const start = surface.parenthesisAt(place.firstToken)?.start ?? Infinity;
  for (let at = place.firstToken; at > Math.max(0, place.firstToken - LONGEST_ASIDE); at--) {
    if (tokens[at].start === start) return /^[」』]$/.test(tokens[at - 1].surface) ? at - 2 : at - 1;
  }
  return undefined;
}

export function eventAt(reading: Reading, place: Reference): Event | undefined {
  const { surface, clauses, runs } = reading;
  if (place.type !== 'LOCATION' || reading.describesPerson(place)) return undefined;
  const isEvent = (token: number) => isEventClass(surface.classAt(token));
  const glossed = wordBeforeParenthesis(reading, place);
  if (glossed !== undefined && isEvent(glossed)) return { token: glossed, how: 'parenthesis' };
  if (glossed !== undefined && (reading.typeAt(place.phrase) ?? 'LOCATION') !== 'LOCATION') return undefined;

  const compound = surface.nounsAfter(runs.get(place)?.run.last ?? place).findLast(isEvent);
  if (compound !== undefined) return { token: compound, how: 'compound' };
  const { via, argument, predicate } = clauses.slotOf(carrierOf(reading, place));
  const modifier = via.map(clauses.keyToken).find(isEvent);
  if (modifier !== undefined) return { token: modifier, how: 'modifier' };

  const verb = clauses.keyToken(predicate);
  const isHeld = surface.classAt(verb) === 'hold';
  const particle = surface.particles[argument];
  if (argument !== predicate && !LOCATIVE.test(particle) && !(isHeld && /^(?:から|まで|に)$/.test(particle)))
    return undefined;
  const modified = clauses.modifiedBy(predicate);
  const around = modified === undefined ? [] : [modified, ...clauses.slotOf(modified).via];
  const noun = [...around, ...clauses.dependents[predicate], predicate].map(clauses.keyToken).find(isEvent);
  if (noun === undefined) return isHeld ? { token: verb, how: 'held' } : undefined;
  return { token: noun, how: isHeld || surface.classAt(verb) === 'lie' ? 'held' : 'setting' };
}
