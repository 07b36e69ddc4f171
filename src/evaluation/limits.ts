/** The least and the most of each numeric setting of an experiment, for the form and the command. */
export const LIMITS = {
  rounds: [1, 100_000],
  maxNodes: [1, 10],
  minSupport: [1, 1000],
  folds: [2, 100],
  seed: [0, 2 ** 31 - 1],
  wordDistance: [0, 1000],
} as const;

export const NUMERIC_SETTINGS = Object.keys(LIMITS) as (keyof typeof LIMITS)[];
