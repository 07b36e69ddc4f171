import type { Classifier } from './classifier.ts';

/** What is known about each tree of a forest. */
export interface Examples {
  /** 1 for a positive example, 0 for a negative one. */
  classes: ArrayLike<number>;
  /** 1 each by default. An example of weight 0 is held out: it is scored, but teaches nothing. */
  weights?: ArrayLike<number>;
}

/** A training that advances only when told to, so that its caller can report, pause or give up. */
export interface Training {
  /** The number of finished rounds. */
  readonly round: number;
  readonly done: boolean;
  /** Works for a moment: at most one round, and only a part of a long one. */
  step(): void;
  /** What `classifier()` would now give for every tree of the forest, held out or not. */
  scores(): Float64Array;
  classifier(): Classifier;
}

/** Runs a training to its end. */
export function finish<T extends Training>(training: T): T {
  while (!training.done) training.step();
  return training;
}
