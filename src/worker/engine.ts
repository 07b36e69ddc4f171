import { createAnnotation } from './annotation.ts';
import { serve } from './channel.ts';
import { createExperiments } from './experiments/service.ts';
import { createExporting } from './exporting.ts';
import { createInspection } from './inspection.ts';
import { Library } from './library.ts';
import { giveWayToKeys } from './pacer.ts';
import { createReview } from './review.ts';
import { createSuggestions } from './suggestions.ts';
import { createSurveys } from './surveys.ts';

const library = new Library();
const suggestions = createSuggestions(library);
const experiments = createExperiments(library);

const engine = {
  /** Loads the dictionary and models ahead of need. */
  async load(onProgress: (fraction: number) => void) {
    library.onProgress = onProgress;
    await library.models();
  },
  ...createInspection(library, suggestions),
  ...createExporting(library, suggestions),
  suggestions,
  annotation: createAnnotation(library, suggestions),
  experiments,
  review: createReview(library, suggestions, experiments),
  surveys: createSurveys(library, suggestions),
};

export type Engine = typeof engine;

giveWayToKeys();
serve(engine);
