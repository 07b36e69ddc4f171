import type { Span } from '../../corpus/span.ts';
import type { Token } from '../analysis.ts';
import { candidatesOf, type Candidate } from './candidates.ts';
import { FeatureList } from './feature-list.ts';
import { addRow, probabilitiesOf, scoreByUnits, TYPE_COUNT, type Scorer } from './lattice.ts';
import { spanFeatures } from './span-features.ts';
import { unitFeatures } from './unit-features.ts';
import type { Unit, UnitReader } from './units.ts';

/** A candidate that its own sentence does not rule out. Its units are numbered through the whole text. */
export interface Prospect extends Candidate, Span {
  units: Unit[];
  spelling: string;
  /** The index of its sentence's first unit. */
  sentence: number;
  /** The words on either side; empty at the edge of a sentence. */
  before: string;
  after: string;
  /** By type, as the first pass has them. */
  scores: number[];
  probabilities: number[];
}

const LEAST_BY_UNITS = -2.5;
const LEAST_PROSPECT = 0.02;

/** The first pass, which reads each sentence by itself. The prospects are ordered by their first unit. */
export function prospectFinder(scorer: Scorer, reader: UnitReader) {
  const { vocabulary } = reader;
  const list = new FeatureList();

  /** Most candidates are ruled out by their units, and never need features of their own. */
  function scoreSentence(units: readonly Unit[]) {
    const all = candidatesOf(units, vocabulary);
    const byUnits = scoreByUnits(scorer, unitFeatures(list, units, all), all);
    const rows: number[] = [];
    for (let row = 0; row < all.length; row++) if (bestOf(byUnits, row) > LEAST_BY_UNITS) rows.push(row);
    const candidates = rows.map((row) => all[row]);
    const scores = new Float32Array(rows.length * TYPE_COUNT);
    for (let index = 0; index < rows.length; index++) addRow(scores, index, byUnits, rows[index]);
    scorer.sumGroups(spanFeatures(list, units, candidates, vocabulary), scores);
    return { candidates, scores };
  }

  return (text: string, sentences: Iterable<readonly Token[]>): Prospect[] => {
    const prospects: Prospect[] = [];
    let unitsBefore = 0;
    for (const tokens of sentences) {
      const units = reader.unitsOf(text, tokens);
      const { candidates, scores } = scoreSentence(units);
      const probabilities = probabilitiesOf(scores, candidates);
      for (let index = 0; index < candidates.length; index++) {
        if (!isLikely(probabilities, index)) continue;
        const { first, last } = candidates[index];
        const own = units.slice(first, last + 1);
        prospects.push({
          first: unitsBefore + first,
          last: unitsBefore + last,
          start: units[first].start,
          end: units[last].end,
          units: own,
          sentence: unitsBefore,
          spelling: own.reduce((spelling, { word }) => spelling + word.text, ''),
          before: first > 0 ? units[first - 1].word.text : '',
          after: units.at(last + 1)?.word.text ?? '',
          scores: rowOf(scores, index),
          probabilities: rowOf(probabilities, index),
        });
      }
      unitsBefore += units.length + SENTENCE_GAP;
    }
    return prospects;
  };
}

/** The first pass's scores, as a table. */
export function scoresOf(prospects: readonly Prospect[]): Float32Array {
  const scores = new Float32Array(prospects.length * TYPE_COUNT);
  for (const [row, prospect] of prospects.entries()) scores.set(prospect.scores, row * TYPE_COUNT);
  return scores;
}

/** Unit numbers skip this many between sentences, so that names in two sentences are never neighbours. */
const SENTENCE_GAP = 4;

function bestOf(scores: Float32Array, row: number): number {
  let best = -Infinity;
  for (let type = 0; type < TYPE_COUNT; type++) best = Math.max(best, scores[row * TYPE_COUNT + type]);
  return best;
}

function isLikely(probabilities: Float32Array, row: number): boolean {
  let total = 0;
  for (let type = 0; type < TYPE_COUNT; type++) total += probabilities[row * TYPE_COUNT + type];
  return total >= LEAST_PROSPECT;
}

function rowOf(table: Float32Array, row: number): number[] {
  const values = [];
  for (let type = 0; type < TYPE_COUNT; type++) values.push(table[row * TYPE_COUNT + type]);
  return values;
}
