import type { Analysis } from '../../language/analysis.ts';
import type { Pair } from '../explanation.ts';
import { type Reference, referencesOf } from './anaphors.ts';
import { clausesOf } from './clauses.ts';
import { type Alignments, alignmentsOf } from './parallels.ts';
import { roleFinder, type Roles } from './roles.ts';
import { runsOf } from './runs.ts';
import { type Scene, scenesOf } from './scenes.ts';
import { subjectFinder } from './subjects.ts';
import { surfaceOf } from './surface.ts';
import { isAttribute, type Syntax, type Tie, tieFinder } from './ties.ts';

/** All that FULL reads out of one text before it looks at any pair. Made in time linear in the text. */
export interface Reading extends Syntax {
  tiesTo: (place: Reference) => Tie[];
  alignments: Alignments;
  scenes: Scene[];
  tieOf(actor: Reference, place: Reference): Tie | undefined;
  rolesOf(pair: Pair): Roles;
  /** The type of the name in a bunsetsu, outside parentheses; a person's before any other. */
  typeAt(phrase: number): string | undefined;
  /** Whether a place is part of a person's description, as in 日本の田中. */
  describesPerson(place: Reference): boolean;
}

/** `findReferences` is there for an ablation to leave the anaphors out. */
export function readingOf(analysis: Analysis, findReferences = referencesOf): Reading {
  const surface = surfaceOf(analysis);
  const references = findReferences(analysis, surface);
  const runs = runsOf(analysis, surface, references);
  const clauses = clausesOf(analysis, surface);
  const types = new Map<number, string>();
  for (const { phrase, type, firstToken } of references) {
    if (!surface.parenthesisAt(firstToken) && types.get(phrase) !== 'PERSON') types.set(phrase, type);
  }
  const typeAt = (phrase: number) => types.get(phrase);
  const subjectOf = subjectFinder(analysis, surface, typeAt, clauses);
  const syntax = { analysis, surface, references, runs, clauses, subjectOf };
  const tiesTo = tieFinder(syntax);
  const describesPerson = (place: Reference) =>
    tiesTo(place).some(({ actor, kind }) => actor.type === 'PERSON' && isAttribute(kind));
  const alignments = alignmentsOf(syntax, describesPerson);
  return {
    ...syntax,
    typeAt,
    tiesTo,
    describesPerson,
    alignments,
    scenes: scenesOf(analysis, surface),
    rolesOf: roleFinder(references),
    tieOf: (actor, place) => tiesTo(place).find((tie) => tie.actor === actor),
  };
}

/** Whether a parallel sentence puts two references in one part; undefined if it says nothing of them. */
export function parallelOf({ alignments }: Reading, actor: Reference, place: Reference) {
  const aligned = alignments.get(place.sentence);
  const [own, other] = [aligned?.get(actor), aligned?.get(place)];
  return own && other && { construction: other.construction, isOwn: own.part === other.part };
}
