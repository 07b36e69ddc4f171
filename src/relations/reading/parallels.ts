/** Parallel sentences (paper, sections 1 and 3.3): which person goes with which place. */
import type { Reference } from './anaphors.ts';
import type { Syntax } from './ties.ts';

/** A reference's part in a parallel sentence. Two references go together when their `part` is the same. */
export interface Alignment {
  /** `gapped` parts share one predicate, `repeated` ones each have their own. */
  construction: 'gapped' | 'repeated' | 'respectively';
  part: number;
}

export type Alignments = Map<number, Map<Reference, Alignment>>;

const RESPECTIVELY = /それぞれ|各々|おのおの|夫々|順に/;

/** ケンは東京で、トムはニューヨークで: persons and places take turns, and commas tell which of them leads. */
function alignTurns({ surface }: Syntax, names: Reference[]): Map<Reference, Alignment> | undefined {
  const turns = names.slice(1).flatMap((name, index) => {
    const before = names[index];
    return name.type === before.type ? [] : { name, shape: surface.shapeBetween(before, name) ?? 'v,' };
  });
  if (turns.length < 3) return undefined;
  const breaksBefore = (type: string) => {
    const own = turns.filter(({ name }) => name.type === type);
    return own.filter(({ shape }) => shape.includes(',') && !/^n*[はがも],/.test(shape)).length / own.length;
  };
  const last = names[names.length - 1].type;
  const other = last === 'PERSON' ? 'LOCATION' : 'PERSON';
  const leader = breaksBefore(last) > breaksBefore(other) ? last : other;
  const breaks = turns.filter(({ name }) => name.type === leader);
  const construction = breaks.at(-1)?.shape.includes('v') ? 'repeated' : 'gapped';

  const starts = new Set(breaks.map(({ name }) => name));
  const alignments = new Map<Reference, Alignment>();
  let part = names[0].type === leader ? 0 : -1;
  for (const name of names) {
    if (starts.has(name)) part++;
    // Names ahead of the first part are common to all parts.
    if (part >= 0) alignments.set(name, { construction, part });
  }
  return alignments;
}

/** ケンとトムはそれぞれ大阪と京都で: a list of places against as many persons, here or just before. */
function alignLists({ runs }: Syntax, names: Reference[], earlierPersons: Reference[]) {
  const listsOf = (type: string) =>
    names.flatMap((name) => {
      const run = runs.get(name)?.run;
      return name.type === type && run?.last === name && run.items.length > 1 ? [run.items] : [];
    });
  const places = listsOf('LOCATION').at(-1);
  if (!places) return undefined;
  const latest = earlierPersons.slice(-places.length).map((person) => [person]);
  const persons = listsOf('PERSON').find(({ length }) => length === places.length) ?? latest;
  if (persons.length !== places.length) return undefined;
  const alignments = new Map<Reference, Alignment>();
  for (const list of [persons, places]) {
    list.forEach((item, part) => {
      for (const name of item) alignments.set(name, { construction: 'respectively', part });
    });
  }
  return alignments;
}

/** The alignment of persons and places in each parallel sentence, by the sentence's index. */
export function alignmentsOf(syntax: Syntax, describesPerson: (place: Reference) => boolean): Alignments {
  const { analysis, surface, references } = syntax;
  const bySentence = Map.groupBy(
    references.filter(
      ({ type, firstToken }) => /^(?:PERSON|LOCATION)$/.test(type) && !surface.parenthesisAt(firstToken),
    ),
    ({ sentence }) => sentence,
  );

  const alignments: Alignments = new Map();
  const persons: Reference[] = [];
  for (const [sentence, names] of bySentence) {
    for (const name of names) if (name.type === 'PERSON') persons.push(name);
    const { start, end } = analysis.sentences[sentence];
    const isRespective = RESPECTIVELY.test(analysis.text.slice(start, end));
    const free = names.filter((name) => name.type === 'PERSON' || !describesPerson(name));
    const aligned =
      (isRespective ? alignLists(syntax, free, persons) : undefined) ?? alignTurns(syntax, free);
    if (aligned) alignments.set(sentence, aligned);
  }
  return alignments;
}
