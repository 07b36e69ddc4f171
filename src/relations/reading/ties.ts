/** The constructions by which a text can join two names. Whether one means a relation is left to learning. */
import type { Analysis } from '../../language/analysis.ts';
import { memo } from '../memo.ts';
import type { Reference } from './anaphors.ts';
import type { Clauses } from './clauses.ts';
import type { Membership } from './runs.ts';
import type { Subject } from './subjects.ts';
import type { Surface } from './surface.ts';
import { isPersonClass } from './word-classes.ts';

/** From the closest to the loosest. */
const TIE_KINDS = [
  'compound', // ブッシュ米大統領
  'parenthesis', // ケン(大阪)
  'modifier', // 大阪のケン
  'own', // ケンは大阪で生まれた
  'relative', // 大阪に住むケン
  'companion', // 大阪でケンと会う
  'shared', // ケンは家を出て、大阪に泊まる
  'argument', // 大阪でケンを見た
  'possessor', // ケンの家は大阪にある
  'zero', // ケンは家を出た。大阪に泊まる
  'event', // 大阪で開かれた式にケンが出た
  'outer', // ケンは大阪で作られた時計を買う
  'speaker', // ケンは「大阪へ行く」と言った
  'aside', // ケンは家にいた。大阪では雨が降った
] as const;
export type TieKind = (typeof TIE_KINDS)[number];

export const looseness = (kind: TieKind): number => TIE_KINDS.indexOf(kind);

/** Whether the tie makes one name part of the other's description, with no clause between them. */
export const isAttribute = (kind: TieKind): boolean => looseness(kind) <= looseness('modifier');

export interface Tie {
  kind: TieKind;
  actor: Reference;
}

export interface Syntax {
  analysis: Analysis;
  surface: Surface;
  references: Reference[];
  runs: Map<Reference, Membership>;
  clauses: Clauses;
  subjectOf: (predicate: number) => Subject;
}

/** How many references to either side may be joined by adjacency, and how many may share one slot. */
const NEIGHBOURS = 6;
const MOST_IN_SLOT = 40;

/** The tie of two names that stand in one noun phrase. See `Surface.shapeBetween` for the letters. */
function adjacencyOf({ surface }: Syntax, actor: Reference, place: Reference): TieKind | undefined {
  const isOnePhrase = actor.phrase === place.phrase;
  if (actor.start < place.start) {
    const shape = surface.shapeBetween(actor, place) ?? '-';
    if (/^[nP]{0,6}\([^)P]*$/.test(shape)) return 'parenthesis';
    return isOnePhrase && /^[nLO]*$/.test(shape) ? 'compound' : undefined;
  }
  const shape = (surface.shapeBetween(place, actor) ?? '-').replaceAll('"', '').replaceAll(/[nLOX・]+/g, 'n');
  if (/^n?$/.test(shape)) return 'compound';
  if (/^n?\([^)]*$/.test(shape) && isOnePhrase) return 'parenthesis';
  return /^(?:n?\))?(?:n?の|n[で,],?(?=n)|n,){0,4}n?$/.test(shape) ? 'modifier' : undefined;
}

/** Whether a place goes with the person before it and not the next: 健(奈良)・葵(堺), or 健は奈良出身、葵は堺出身. */
function isTaken(syntax: Syntax, person: Reference, place: Reference, next: Reference): boolean {
  const { surface } = syntax;
  if (next.type !== 'PERSON') return false;
  if (adjacencyOf(syntax, person, place) === 'parenthesis')
    return surface.parenthesisAt(next.firstToken) === undefined;
  const particle = surface.particles[person.phrase];
  const isParallel = /^[はがも]$/.test(particle) && surface.particles[next.phrase] === particle;
  return (
    isParallel && person.sentence === place.sentence && /,n*$/.test(surface.shapeBetween(place, next) ?? '')
  );
}

/** The bunsetsu that bears the particle for a name and for the rest of its run. */
export function carrierOf({ runs }: Syntax, reference: Reference): number {
  return (runs.get(reference)?.run.last ?? reference).phrase;
}

interface Filler {
  reference: Reference;
  /** True for ケン in ケンの家. */
  isOwner: boolean;
}

/** For each bunsetsu, the names that fill it, alone or in a list, and those that own what fills it. */
function fillersOf(syntax: Syntax): Map<number, Filler[]> {
  const { surface, clauses, references, analysis } = syntax;
  const { phrases } = analysis;
  const fillers = new Map<number, Filler[]>();
  const persons = new Set(references.filter(({ type }) => type === 'PERSON').map(({ phrase }) => phrase));
  const isGroup = (phrase: number) =>
    /^(?:両(?!親)|各|[\d二三四五六七八九]+[人名氏者選]|ペア|コンビ|一行)/.test(
      analysis.text.slice(phrases[phrase].start, phrases[phrase].end),
    );
  const isSomeoneElse = (phrase: number) =>
    persons.has(phrase) || isPersonClass(surface.classAt(clauses.keyToken(phrase)));

  function add(phrase: number, filler: Filler): void {
    const held = fillers.get(phrase) ?? [];
    if (held.length < MOST_IN_SLOT) held.push(filler);
    fillers.set(phrase, held);
  }

  for (const reference of references) {
    let below = carrierOf(syntax, reference);
    let isOwner = false;
    add(below, { reference, isOwner });
    for (const phrase of clauses.slotOf(below).via) {
      isOwner ||= surface.particles[below].endsWith('の') && !isGroup(phrase);
      // What 美紀の兄 does is not done by 美紀.
      if (isOwner && isSomeoneElse(phrase)) break;
      add((below = phrase), { reference, isOwner });
    }
  }
  return fillers;
}

/** Finds, for any reference, the other names that are tied to it, the closest first. */
export function tieFinder(syntax: Syntax): (place: Reference) => Tie[] {
  const { clauses, references, surface, subjectOf } = syntax;
  const fillers = fillersOf(syntax);
  const fill = (phrase: number | undefined, kind: TieKind): Tie[] =>
    (fillers.get(phrase ?? -1) ?? []).map(({ reference, isOwner }) => ({
      actor: reference,
      kind: isOwner && looseness(kind) < looseness('possessor') ? 'possessor' : kind,
    }));

  function roleOf(argument: number, subject: number | undefined): TieKind {
    if (surface.particles[argument] === 'と') return 'companion';
    // In 健は葵が大阪へ行ったと聞いた the topic belongs further out, whichever verb the parser chose.
    const isTopic = surface.particles[argument] === 'は' && argument < (subject ?? 0);
    return isTopic ? 'speaker' : 'argument';
  }

  function clauseTies(predicate: number): Tie[] {
    const { phrase, source, thing } = subjectOf(predicate);
    const thingClass = thing === undefined ? 'home' : surface.classAt(clauses.keyToken(thing));
    const isAside = source !== 'own' && thingClass !== 'home' && thingClass !== 'birth';
    const others = [predicate, ...clauses.dependents[predicate]].filter((other) => other !== phrase);
    return [
      ...fill(phrase, isAside ? 'aside' : source),
      ...others.flatMap((other) => fill(other, roleOf(other, phrase))),
    ];
  }

  function tiesTo(place: Reference, index: number): Tie[] {
    const neighbours = references.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
    const person = neighbours.findLast(({ type, start }) => type === 'PERSON' && start < place.start);
    const adjacent: Tie[] = [];
    for (const actor of neighbours) {
      const kind = actor.sentence === place.sentence && adjacencyOf(syntax, actor, place);
      if (kind && !(kind === 'modifier' && person && isTaken(syntax, person, place, actor)))
        adjacent.push({ actor, kind });
    }
    // A place that describes a person, as in 日本の田中, takes no part in the clause.
    if (place.type === 'LOCATION' && adjacent.some(({ actor }) => actor.type === 'PERSON')) return adjacent;

    const { predicate } = clauses.slotOf(carrierOf(syntax, place));
    const event = clauses.modifiedBy(predicate);
    const isEvent = event !== undefined && !isPersonClass(surface.classAt(clauses.keyToken(event)));
    const further =
      isEvent && surface.classAt(clauses.keyToken(predicate)) === 'hold'
        ? clauseTies(clauses.slotOf(event).predicate)
        : [];
    const attending = further.filter(({ kind }) => looseness(kind) <= looseness('zero'));
    return [
      ...adjacent,
      ...clauseTies(predicate),
      ...attending.map(({ actor }): Tie => ({ actor, kind: 'event' })),
    ];
  }

  const indices = new Map(references.map((reference, index) => [reference, index]));
  return memo((place) =>
    tiesTo(place, indices.get(place) ?? 0)
      .filter(({ actor }) => actor.entity !== place.entity)
      .sort((a, b) => looseness(a.kind) - looseness(b.kind)),
  );
}
