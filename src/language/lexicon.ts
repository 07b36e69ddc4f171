/** What the entries of one inflection of one part of speech have in common. */
export interface WordClass {
  leftId: number;
  rightId: number;
  pos: string;
  form: string;
  /** The lemma is the surface without its last `cut` units, plus `ending`. */
  cut: number;
  ending: string;
}

/** How to guess words that the dictionary lacks, for one kind of character (MeCab's char.def and unk.def). */
export interface Script {
  /** Guess even where a known word starts. */
  always: boolean;
  /** A guess takes the whole run of such characters. */
  grouped: boolean;
  /** No word ends inside a run of them, as with digits and Latin letters. */
  unbroken: boolean;
  firstEntry: number;
  endEntry: number;
}

/** IPADIC as scripts/pack-dictionary.ts stores it: a trie in breadth-first order, whose root is node 0. */
export interface PackedLexicon {
  /** For each node: the unit that leads to it, and how many children and entries it has. */
  labels: Uint16Array;
  childCounts: Uint16Array;
  entryCounts: Uint8Array;
  /** For each entry, in the order of their nodes, and then for each script's guesses. */
  entryClasses: Uint16Array;
  entryCosts: Int16Array;
  wordClasses: WordClass[];
  scripts: Script[];
  /** The index in `scripts` of each UTF-16 unit. */
  unitScripts: Uint8Array;
  /** The cost of two words in a row, at `rightId * contextCount + leftId`. */
  connectionCosts: Int16Array;
  contextCount: number;
}

export interface Lexicon extends PackedLexicon {
  /** A node's children and entries run from its own number here up to the next node's. */
  firstChildren: Uint32Array;
  firstEntries: Uint32Array;
  /** The root has thousands of children, so they are looked up by unit. */
  rootChildren: Uint16Array;
}

export function openLexicon(packed: PackedLexicon): Lexicon {
  const rootChildren = new Uint16Array(0x10000);
  for (let node = 1; node <= packed.childCounts[0]; node++) rootChildren[packed.labels[node]] = node;
  return {
    ...packed,
    firstChildren: runningTotals(packed.childCounts, 1),
    firstEntries: runningTotals(packed.entryCounts, 0),
    rootChildren,
  };
}

/** The node that `unit` leads to from `node`, or 0 when there is none. */
export function childOf(
  { labels, firstChildren, rootChildren }: Lexicon,
  node: number,
  unit: number,
): number {
  if (node === 0) return rootChildren[unit];
  let low = firstChildren[node];
  let high = firstChildren[node + 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (labels[middle] === unit) return middle;
    if (labels[middle] < unit) low = middle + 1;
    else high = middle;
  }
  return 0;
}

function runningTotals(counts: Uint8Array | Uint16Array, first: number): Uint32Array {
  const totals = new Uint32Array(counts.length + 1);
  totals[0] = first;
  for (let index = 0; index < counts.length; index++) totals[index + 1] = totals[index] + counts[index];
  return totals;
}
