// kuromoji has no types. These describe the parts in use, from the source of version 0.1.2.

declare module 'kuromoji/src/viterbi/ViterbiNode.js' {
  export default class ViterbiNode {
    /** `start` counts from 1. */
    constructor(
      name: number,
      cost: number,
      start: number,
      length: number,
      type: 'KNOWN' | 'UNKNOWN',
      leftId: number,
      rightId: number,
      surface: string,
    );
    name: number;
    start_pos: number;
    length: number;
    type: 'KNOWN' | 'UNKNOWN';
  }
}

declare module 'kuromoji/src/viterbi/ViterbiLattice.js' {
  import type ViterbiNode from 'kuromoji/src/viterbi/ViterbiNode.js';

  export default class ViterbiLattice {
    nodes_end_at: (ViterbiNode[] | undefined)[];
    append(node: ViterbiNode): void;
    appendEos(): void;
  }
}

declare module 'kuromoji/src/viterbi/ViterbiSearcher.js' {
  import type ViterbiLattice from 'kuromoji/src/viterbi/ViterbiLattice.js';
  import type ViterbiNode from 'kuromoji/src/viterbi/ViterbiNode.js';

  export default class ViterbiSearcher {
    constructor(connectionCosts: { get(rightId: number, leftId: number): number });
    search(lattice: ViterbiLattice): ViterbiNode[];
  }
}

declare module 'kuromoji' {
  export interface EntryTable {
    dictionary: { getShort(offset: number): number };
    target_map: Record<number, number[]>;
    /** The surface, four levels of part of speech, conjugation type and form, lemma and readings, with commas. */
    getFeatures(entry: number): string;
  }

  export interface CharacterClass {
    class_id: number;
    class_name: string;
    is_always_invoke: number;
    is_grouping: number;
  }

  export interface StockTokenizer {
    token_info_dictionary: EntryTable;
    unknown_dictionary: EntryTable & { lookup(character: string): CharacterClass };
    viterbi_searcher: { connection_costs: { buffer: Int16Array } };
    tokenize(text: string): { surface_form: string; pos: string; basic_form: string }[];
  }

  const kuromoji: {
    builder(options: { dicPath: string }): {
      build(done: (error: Error | null, tokenizer: StockTokenizer) => void): void;
    };
  };
  export default kuromoji;
}
