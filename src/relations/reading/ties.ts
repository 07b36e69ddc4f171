/** The constructions by which a text can join two names. Whether one means a relation is left to learning. */
import type { Analysis } from '../../language/analysis.ts';
import type { Reference } from './anaphors.ts';
import type { Clauses } from './clauses.ts';
import type { Membership } from './runs.ts';
import type { Surface } from './surface.ts';
import { isPersonClass } from './word-classes.ts';

/** From the closest to the loosest. */
export const TIE_KINDS = [
  'compound', // ブッシュ米大統領
  'parenthesis', // 池仁珍(韓国)
  'modifier', // 新潟県の泉田知事
  'own', // ケンは東京で生まれた
  'relative', // 大阪に住むケン
  'argument', // 大阪でナオミと会う
  'shared', // ケンは大阪を訪れ、京都に泊まる
  'possessor', // ケンの家は大阪にある
  'zero', // ケンは出発した。アメリカに渡る
  'event', // 大阪で開かれた式にケンが出た
  'speaker', // ケンは「大阪へ行く」と言った
] as const;
export type TieKind = (typeof TIE_KINDS)[number];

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
}

/** How many references to either side may be joined by adjacency, and how many may share one slot. */
const NEIGHBOURS = 6;
const MOST_IN_SLOT = 40;

function adjacencyOf({ surface }: Syntax, actor: Reference, place: Reference): TieKind | undefined {
  const isActorFirst = actor.start < place.start;
  const shape = isActorFirst ? surface.shapeBetween(actor, place) : surface.shapeBetween(place, actor);
  if (shape === undefined) return undefined;
  if (
    /^n{0,5}\([^)P]*$/.test(shape) ||
    (!isActorFirst && /^[nL・]*\)[n・]*$/.test(shape) && actor.phrase === place.phrase)
  ) {
    return 'parenthesis';
  }
  if (isActorFirst) return /^[nLO]*$/.test(shape) && actor.phrase === place.phrase ? 'compound' : undefined;
  if (/^[nLOX・]*$/.test(shape)) return 'compound';
  const nouns = shape.replaceAll('"', '').replaceAll(/[nLOX・]+/g, 'n');
  return /^n?\)?(?:n?の,?|nで,?(?=n)|n,){1,4}n?$|^\)n?$/.test(nouns) ? 'modifier' : undefined;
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
  const fillers = new Map<number, Filler[]>();
  const personPhrases = new Set(
    references.filter(({ type }) => type === 'PERSON').map(({ phrase }) => phrase),
  );
  for (const reference of references) {
    const carrier = carrierOf(syntax, reference);
    let isOwner = false;
    let below: number | undefined;
    for (const phrase of [carrier, ...clauses.slotOf(carrier).via]) {
      if (below !== undefined) {
        const token = clauses.keyToken(phrase);
        const isCount =
          analysis.tokens[token].pos.includes('助数詞') || /^[両二2三3]/.test(analysis.tokens[token].surface);
        isOwner ||= surface.particles[below].endsWith('の') && !isCount;
        // 美紀の兄 is another person, whose doings are not hers.
        if (isOwner && (personPhrases.has(phrase) || isPersonClass(surface.classAt(token)))) break;
      }
      const held = fillers.get(phrase) ?? [];
      if (held.length < MOST_IN_SLOT) held.push({ reference, isOwner });
      fillers.set(phrase, held);
      below = phrase;
    }
  }
  return fillers;
}

/** Finds, for any reference, the other names that are tied to it, each by its closest construction. */
export function tiesOf(syntax: Syntax): Map<Reference, Tie[]> {
  const { clauses, references, surface } = syntax;
  const fillers = fillersOf(syntax);
  const fill = (phrase: number | undefined, kind: TieKind): Tie[] =>
    (fillers.get(phrase ?? -1) ?? []).map(({ reference, isOwner }) => ({
      actor: reference,
      kind: isOwner ? 'possessor' : kind,
    }));

  function clauseTies(predicate: number): Tie[] {
    const subject = clauses.subjectOf(predicate);
    const others = [predicate, ...clauses.dependents[predicate].slice(-NEIGHBOURS * 2)];
    return [...fill(subject.phrase, subject.source), ...others.flatMap((phrase) => fill(phrase, 'argument'))];
  }

  function tiesTo(place: Reference, index: number): Tie[] {
    const neighbours = references.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
    const ties = neighbours.flatMap((actor): Tie[] => {
      const kind = adjacencyOf(syntax, actor, place);
      return kind ? [{ actor, kind }] : [];
    });
    // A place that describes one person, as in 日本の田中, takes no part in the clause.
    const isTaken = place.type === 'LOCATION' && ties.some(({ actor }) => actor.type === 'PERSON');
    if (
      isTaken &&
      (surface.parenthesisAt(place.firstToken) ||
        ties.some(({ actor }) => actor.type === 'PERSON' && actor.start > place.start))
    )
      return ties;

    const { predicate } = clauses.slotOf(carrierOf(syntax, place));
    ties.push(...clauseTies(predicate));
    const event = clauses.modifiedBy(predicate);
    if (event !== undefined) {
      const further = clauseTies(clauses.slotOf(event).predicate).filter(({ kind }) => kind !== 'zero');
      ties.push(...further.map(({ actor }): Tie => ({ actor, kind: 'event' })));
    }
    return ties;
  }

  return new Map(
    references.map((place, index) => {
      const ties = tiesTo(place, index).filter(({ actor }) => actor.entity !== place.entity);
      return [place, ties.sort((a, b) => TIE_KINDS.indexOf(a.kind) - TIE_KINDS.indexOf(b.kind))];
    }),
  );
}
