import type { Analysis } from '../../language/analysis.ts';
import { type Reference, referencesOf } from './anaphors.ts';
import { clausesOf } from './clauses.ts';
import { type Alignments, alignmentsOf } from './parallels.ts';
import { runsOf } from './runs.ts';
import { surfaceOf } from './surface.ts';
import { type Syntax, type Tie, tiesOf } from './ties.ts';

/** All that FULL reads out of one text before it looks at any pair. Made in time linear in the text. */
export interface Reading extends Syntax {
  ties: Map<Reference, Tie[]>;
  alignments: Alignments;
}

export function readingOf(analysis: Analysis): Reading {
  const surface = surfaceOf(analysis);
  const references = referencesOf(analysis, surface);
  const runs = runsOf(analysis, surface, references);
  const clauses = clausesOf(analysis, surface, references);
  const syntax = { analysis, surface, references, runs, clauses };
  return { ...syntax, ties: tiesOf(syntax), alignments: alignmentsOf(syntax) };
}

/** Whether a parallel sentence puts two references in one part; undefined if it says nothing of them. */
export function parallelOf({ alignments }: Reading, actor: Reference, place: Reference) {
  const aligned = alignments.get(place.sentence);
  const [own, other] = [aligned?.get(actor), aligned?.get(place)];
  return own && other && { construction: other.construction, isOwn: own.part === other.part };
}
