import type { LoadAsset } from '../analysis.ts';
import { SYNTAX_ASSET } from '../assets.ts';
import type { WeightTable } from '../chooser.ts';
import { loadPacked, pack } from '../packed.ts';
import type { Compounds } from './chunker.ts';

export interface SyntaxModel {
  compounds: Compounds;
  /** Whether a bunsetsu starts at a word. */
  boundaries: WeightTable;
  /** Which bunsetsu another depends on. */
  heads: WeightTable;
  /** Whether an arc is a coordination. */
  kinds: WeightTable;
}

type SyntaxFile = Omit<SyntaxModel, 'compounds'> & { compounds: [string, number][] };

export function packSyntaxModel(model: SyntaxModel): Uint8Array {
  return pack({ ...model, compounds: [...model.compounds] } satisfies SyntaxFile);
}

export async function loadSyntaxModel(loadAsset: LoadAsset): Promise<SyntaxModel> {
  const file = await loadPacked<SyntaxFile>(loadAsset, SYNTAX_ASSET);
  return { ...file, compounds: new Map(file.compounds) };
}
