import { textOf } from '../corpus/span.ts';
import { IMPORTED, type Draft } from './draft.ts';
import { typeOfLabel } from './label-names.ts';
import type { OffsetUnit } from './offset-units.ts';
import { dependsOnUnit, inUtf16 } from './offsets.ts';
import type { Omission } from './omissions.ts';
import { stemOf } from './paths.ts';
import { problemOf, type Place, type Problem } from './problems.ts';
import { documentOf, judgedTypePairs, markDone, type ImportedDocument } from './settle.ts';

// A batch is the documents of one file, or all the files of a format that has one document to a file.
// They were made together, so they share a unit of offsets and the type pairs that were labelled.

export interface Found extends Place {
  draft: Draft;
}

/** Names an annotator after their file or folder, which keeps two colleagues' labels apart. */
export const BY_FILE = Symbol('by file');

export interface Choices {
  /** The entity type for a file's label. By default PER and 人名 are PERSON, and so on. */
  typeOf?: (label: string) => string;
  /** What offsets count, where the file at this path fits more than one way. */
  unitOf?: (path: string) => OffsetUnit | undefined;
  /** Whose labels they are, where a file does not say. */
  annotator?: string | typeof BY_FILE;
  /** Leaves a labelled file's documents without relations to be judged. By default they are done. */
  reopenEmpty?: boolean;
  /** Lets the tagger work on a batch without a single name. By default it does, except in JSONL. */
  tagUnlabelled?: boolean;
}

/** One way to read a batch's offsets, with some names that it reads differently from the other ways. */
export interface UnitOption {
  unit: OffsetUnit;
  samples: string[];
}

/** Several units fit a file and disagree. The first is used, unless another is chosen. */
export interface Ambiguity {
  path: string;
  options: UnitOption[];
}

export interface SettledBatch {
  documents: Map<Found, ImportedDocument>;
  /** The annotator names that were given to labels without one. */
  namesGiven: Set<string>;
  omitted: Omission[];
  ambiguity?: Ambiguity;
}

export function settleBatch(
  batch: Found[],
  choices: Choices,
  report: (problem: Problem) => void,
): SettledBatch {
  const { typeOf = typeOfLabel, unitOf, tagUnlabelled = batch[0].draft.format !== 'jsonl' } = choices;
  const uneven = batch.filter(({ draft }) => dependsOnUnit(draft));
  const options = bestUnits(uneven.map(({ draft }) => draft));
  const ambiguity = options.length > 1 ? { path: uneven[0].path, options } : undefined;
  const unit = (ambiguity && unitOf?.(ambiguity.path)) ?? options.at(0)?.unit ?? 'utf16';
  const dropsMentions = tagUnlabelled && batch.every(({ draft }) => !draft.mentions?.length);

  const documents = new Map<Found, ImportedDocument>();
  const omitted: Omission[][] = [];
  for (const found of batch) {
    try {
      const draft = convert(found.draft, unit);
      omitted.push(draft.omitted ?? []);
      documents.set(
        found,
        documentOf(dropsMentions ? { ...draft, mentions: undefined } : draft, found.path, typeOf),
      );
    } catch (error) {
      report(problemOf(error, found));
    }
  }
  return { documents, namesGiven: attribute(documents, choices), omitted: omitted.flat(), ambiguity };
}

/** Marks the labelled documents done, and names their annotators. Returns the names that it gave. */
function attribute(
  documents: Map<Found, ImportedDocument>,
  { annotator = IMPORTED, reopenEmpty }: Choices,
): Set<string> {
  const typePairs = judgedTypePairs([...documents.values()]);
  const names = new Set<string>();
  for (const [found, doc] of documents) {
    const { annotators, done = typePairs } = found.draft;
    if (doc.judgements.length > 0 || !reopenEmpty) markDone(doc, annotators, done);
    const name = annotator === BY_FILE ? nameByFile(found) : annotator;
    for (const decision of [...doc.judgements, ...doc.completions]) {
      if (decision.annotator !== IMPORTED) continue;
      decision.annotator = name;
      names.add(name);
    }
  }
  return names;
}

/** One person's work is one file, or in brat one folder. */
function nameByFile({ path, draft }: Found): string {
  return stemOf(draft.format === 'brat' ? (path.split('/').at(-2) ?? IMPORTED) : path);
}

function tryUnit(draft: Draft, unit: OffsetUnit): Draft | undefined {
  try {
    return inUtf16(draft, unit);
  } catch {
    return undefined;
  }
}

/** A draft that quotes its spans can prove a unit of its own, whatever the rest of its batch uses. */
function convert(draft: Draft, unit: OffsetUnit): Draft {
  if (!draft.units) return inUtf16(draft, 'utf16');
  if (draft.mentions?.some(({ quote }) => quote !== undefined)) {
    for (const other of [unit, ...draft.units]) {
      const converted = tryUnit(draft, other);
      if (converted) return converted;
    }
  }
  return inUtf16(draft, unit);
}

/** The units under which the most drafts fit, likeliest first, without those that read like an earlier one. */
function bestUnits(drafts: Draft[]): UnitOption[] {
  const readings = (drafts.at(0)?.units ?? []).map((unit) => {
    const converted = drafts.map((draft) => tryUnit(draft, unit));
    const names = converted.flatMap((fit, index) =>
      (drafts[index].mentions ?? []).map((_, at) =>
        fit?.mentions ? textOf(fit.text, fit.mentions[at]) : '',
      ),
    );
    return { unit, names, fits: converted.filter(Boolean).length, key: names.join('\n') };
  });
  const most = Math.max(...readings.map(({ fits }) => fits));
  // Nobody marks a name with a space at its edge, so a unit that gives such names is less likely.
  const ragged = ({ names }: { names: string[] }) => names.filter((name) => name !== name.trim()).length;
  const best = readings.filter(({ fits }) => fits === most).sort((a, b) => ragged(a) - ragged(b));
  const distinct = best.filter(({ key }, index) => best.findIndex((other) => other.key === key) === index);
  const differs = (at: number) => distinct.some(({ names }) => names[at] !== distinct[0].names[at]);
  return distinct.map(({ unit, names }) => ({
    unit,
    samples: names.filter((_, at) => differs(at)).slice(0, 4),
  }));
}
