import type { Analysis } from '../../language/analysis.ts';
import type { Reference } from './anaphors.ts';
import { isWider, placeKindOf } from './place-kinds.ts';
import type { Surface } from './surface.ts';

/**
 * Names of one type that fill one slot of a sentence together: a list (健とトム), places inside one
 * another (京都の嵐山), or a list of those. The last one carries the particle for all.
 */
export interface Run {
  /** The items of the list, each with its nested names. */
  items: Reference[][];
  last: Reference;
}

export interface Membership {
  run: Run;
  /** The index of the name's item in the run. */
  item: number;
}

const LISTED_PERSONS = /^[nLO]*(?:[と&,・も]|[と&],|,&)(?:[nLOX・]+[の・]?){0,3}$/;
const LISTED_NAMES = /^n?"?(?:[と&,・]|[と&],|,&)"?$/;
const NESTED_PLACES = /^n{0,2}(?:の|にv|にva|・|,)?n{0,3}[・,]?"?$/;

function joinOf(analysis: Analysis, surface: Surface, { last: earlier, items }: Run, later: Reference) {
  const isInList = items.length > 1 && items[items.length - 2].length === 1;
  if (earlier.start === later.start) return 'listed';
  const shape = surface.shapeBetween(earlier, later);
  if (shape === undefined) return undefined;
  if (later.type === 'PERSON') return isPersonList(shape) ? 'listed' : undefined;
  if (later.type !== 'LOCATION') return LISTED_NAMES.test(shape) ? 'listed' : undefined;

  const [outer, inner] = [placeKindOf(analysis, earlier), placeKindOf(analysis, later)];
  // A list goes on as a list: the 千葉県 of 東京・千葉県・柏市 is one more item.
  if (isInList && /^[・,]$/.test(shape)) return 'listed';
  if (/^[・,]?$/.test(shape))
    return isWider(outer, inner) && (outer !== 'town' || inner === 'facility') ? 'nested' : 'listed';
  if (LISTED_NAMES.test(shape)) return 'listed';
  const verb = shape.includes('v') ? surface.classAt(earlier.endToken + shape.indexOf('v')) : 'lie';
  return verb === 'lie' && NESTED_PLACES.test(shape) ? 'nested' : undefined;
}

/** Runs of one letter are shortened first, which keeps the expression from backtracking. */
const isPersonList = (shape: string) => LISTED_PERSONS.test(shape.replaceAll(/[nLOX]+/g, 'n'));

/** The run of every reference. Names in a parenthesis form runs of their own. */
export function runsOf(
  analysis: Analysis,
  surface: Surface,
  references: Reference[],
): Map<Reference, Membership> {
  const memberships = new Map<Reference, Membership>();
  const openRuns = new Map<string, Run>();
  for (const reference of references) {
    const key = `${reference.type} ${surface.parenthesisAt(reference.firstToken)?.start}`;
    const open = openRuns.get(key);
    const join = open && joinOf(analysis, surface, open, reference);
    const run = open && join ? open : { items: [], last: reference };
    if (join === 'nested') run.items[run.items.length - 1].push(reference);
    else run.items.push([reference]);
    run.last = reference;
    openRuns.set(key, run);
    memberships.set(reference, { run, item: run.items.length - 1 });
  }
  return memberships;
}
