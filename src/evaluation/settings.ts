import { type CenteringRules, PAPER_RULES } from '../centering/rules.ts';
import { FEATURE_SETS, type FeatureSet } from '../relations/features/feature-sets.ts';
import { DEFAULT_TRAINING, thresholdOf, type TrainingSettings } from '../relations/training.ts';

export type Model = 'WD' | FeatureSet;
export const MODELS: readonly Model[] = ['WD', ...FEATURE_SETS];

export interface ExperimentSettings extends TrainingSettings {
  models: readonly Model[];
  folds: number;
  /** WD's n: the most words between two names that it calls related. */
  wordDistance: number;
  rules: CenteringRules;
}

export const DEFAULT_EXPERIMENT: ExperimentSettings = {
  models: MODELS,
  folds: 10,
  ...DEFAULT_TRAINING,
  wordDistance: 10,
  rules: PAPER_RULES,
};

/** The least score at which each model detects a pair. A learned one wants more than its own threshold. */
export function thresholdsOf({ wordDistance }: ExperimentSettings): Record<Model, number> {
  const above = (featureSet: FeatureSet) => thresholdOf(featureSet) + Number.EPSILON;
  return {
    WD: -wordDistance,
    STR: above('STR'),
    'STR-CT': above('STR-CT'),
    'STR-CS': above('STR-CS'),
    FULL: above('FULL'),
  };
}
