import type { Localized } from '../../corpus/input-error.ts';
import { TooFewLabels } from '../../evaluation/study.ts';
import type { Library } from '../library.ts';
import { createJobs } from './jobs.ts';
import { createReports } from './reports.ts';

/** The answer of a job that follows the labels, while there are too few of them. */
export interface Shortfall {
  shortfall: Localized;
}

function shortfallOf(error: unknown): Shortfall {
  if (error instanceof TooFewLabels) return { shortfall: error.wording };
  throw error;
}

export function createExperiments(library: Library) {
  const jobs = createJobs(library);
  return {
    ...jobs,
    ...createReports(library),
    live: (...values: Parameters<typeof jobs.live>) => jobs.live(...values).catch(shortfallOf),
    learningCurve: (...values: Parameters<typeof jobs.learningCurve>) =>
      jobs.learningCurve(...values).catch(shortfallOf),
  };
}
