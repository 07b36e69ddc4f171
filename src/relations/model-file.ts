/** A detector's model as a file: UTF-8 JSON, with each pattern as its nodes in preorder. */
import { z } from 'zod';
import type { Classifier } from '../boosting/classifier.ts';
import { patternOf, stepsOf } from '../boosting/tree.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import { InputError } from '../corpus/input-error.ts';
import { FEATURE_SETS, type FeatureSet } from './features/feature-sets.ts';

/** What training yields, as plain data. */
export interface Model {
  featureSet: FeatureSet;
  /** The pairs of types that it was trained on. */
  typePairs: readonly TypePair[];
  /** A pair is related when its score is above this. */
  threshold: number;
  classifier: Classifier;
}

const FORMAT = 'yukari-detector';
const VERSION = 1;
const MOST_PATTERN_NODES = 100;

/** Whether the steps never climb out of the tree that the first of them begins. */
function formOneTree(steps: [number, string][]): boolean {
  let depth = -1;
  return steps.every(([climb], index) => {
    depth += 1 - climb;
    return index === 0 ? depth === 0 : depth > 0;
  });
}

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive() });

const patternSchema = z
  .array(z.tuple([z.int().nonnegative(), z.string()]))
  .min(1)
  .max(MOST_PATTERN_NODES)
  .refine(formOneTree);

const fileSchema = headerSchema.extend({
  featureSet: z.enum(FEATURE_SETS),
  typePairs: z.array(z.tuple([z.string(), z.string()])),
  threshold: z.number(),
  bias: z.number(),
  rules: z.array(z.tuple([z.number(), patternSchema])),
});

export function writeModel({ featureSet, typePairs, threshold, classifier }: Model): Uint8Array {
  const rules = classifier.rules.map(({ weight, pattern }) => [
    weight,
    stepsOf(pattern).map(({ climb, label }) => [climb, label]),
  ]);
  const file = {
    format: FORMAT,
    version: VERSION,
    featureSet,
    typePairs,
    threshold,
    bias: classifier.bias,
    rules,
  };
  return new TextEncoder().encode(JSON.stringify(file));
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

export function readModel(bytes: Uint8Array): Model {
  const json = parseJson(bytes);
  if ((headerSchema.safeParse(json).data?.version ?? VERSION) > VERSION) {
    throw new InputError({
      en: 'This model was made by a newer Yukari. Update Yukari to use it.',
      ja: 'このモデルは新しいバージョンの Yukari で作成されています。Yukari を更新してください。',
    });
  }
  const file = fileSchema.safeParse(json).data;
  if (!file) {
    throw new InputError({
      en: 'This is not a Yukari model, or it is damaged. Choose a file that “yukari train” or the app saved.',
      ja: 'Yukari のモデルではないか、ファイルが壊れています。「yukari train」またはアプリで保存したファイルを選んでください。',
    });
  }
  const { featureSet, typePairs, threshold, bias } = file;
  const rules = file.rules.map(([weight, steps]) => ({
    weight,
    pattern: patternOf(steps.map(([climb, label]) => ({ climb, label }))),
  }));
  return { featureSet, typePairs, threshold, classifier: { bias, rules } };
}
