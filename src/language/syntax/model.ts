import type { LoadAsset } from '../analysis.ts';
import { SYNTAX_ASSET } from '../assets.ts';
import { loadPacked, pack } from '../packed.ts';
import { packWeights, unpackWeights, type Weights } from '../weights.ts';
import type { Compounds } from './chunker.ts';

export interface SyntaxModel {
  compounds: Compounds;
  /** Whether a bunsetsu starts at a word. */
  boundaries: Weights;
  /** Which bunsetsu another depends on. */
  heads: Weights;
  /** Whether an arc is a coordination. */
  kinds: Weights;
}

interface SyntaxFile {
  compounds: [string, number][];
  boundaries: Uint8Array;
  heads: Uint8Array;
  kinds: Uint8Array;
}

const STEP = 1 / 64;

export function packSyntaxModel({ compounds, boundaries, heads, kinds }: SyntaxModel): Uint8Array {
  return pack({
    compounds: [...compounds],
    boundaries: packWeights(boundaries, STEP, 2 * STEP),
    heads: packWeights(heads, STEP, 4 * STEP),
    kinds: packWeights(kinds, STEP, 5 * STEP),
  } satisfies SyntaxFile);
}

export async function loadSyntaxModel(loadAsset: LoadAsset): Promise<SyntaxModel> {
  const file = await loadPacked<SyntaxFile>(loadAsset, SYNTAX_ASSET);
  return {
    compounds: new Map(file.compounds),
    boundaries: unpackWeights(file.boundaries),
    heads: unpackWeights(file.heads),
    kinds: unpackWeights(file.kinds),
  };
}
