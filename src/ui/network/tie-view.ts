import { rollup, sort } from 'd3';
import { isJudged, type Evidence, type Tie } from '../../relations/network.ts';

export const KINDS = ['all', 'judged', 'predicted'] as const;

export interface TieFilter {
  /** Words that must each occur in a name or a relation word. */
  search: string;
  kind: (typeof KINDS)[number];
  /** The fewest documents that must give the tie. */
  least: number;
}

/** A tie with only the evidence that passes the filter, summed up. */
export interface ShownTie extends Tie {
  judged: number;
  predicted: number;
  /** Its relation words, commonest first. */
  words: string[];
}

const folded = (text: string) => text.normalize('NFKC').toLowerCase();

function summed(tie: Tie, evidence: Evidence[]): ShownTie {
  const uses = rollup(
    evidence.flatMap(({ word }) => word ?? []),
    (same) => same.length,
    (word) => word,
  );
  const judged = evidence.filter(isJudged).length;
  const words = sort(uses, ([, count]) => -count).map(([word]) => word);
  return { ...tie, evidence, judged, predicted: evidence.length - judged, words };
}

/** Best attested first; among equals, the ties of the best-connected names, which keeps a graph together. */
export function shownTies(ties: readonly Tie[], { search, kind, least }: TieFilter): ShownTie[] {
  const wanted = folded(search).split(/\s+/);
  const passes = (evidence: Evidence) => kind === 'all' || isJudged(evidence) === (kind === 'judged');
  const shown = ties
    .map((tie) => summed(tie, tie.evidence.filter(passes)))
    .filter(({ evidence, ends, words }) => {
      const searched = folded([...ends.map(({ name }) => name), ...words].join('\n'));
      return evidence.length >= least && wanted.every((word) => searched.includes(word));
    });
  const degrees = rollup(
    shown.flatMap(({ ends }) => ends),
    (same) => same.length,
    ({ key }) => key,
  );
  const connectedness = ({ ends }: Tie) => Math.min(...ends.map(({ key }) => degrees.get(key) ?? 0));
  return shown.sort((a, b) => b.evidence.length - a.evidence.length || connectedness(b) - connectedness(a));
}
