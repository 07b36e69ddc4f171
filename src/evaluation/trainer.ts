import type { Classifier } from '../boosting/classifier.ts';
import type { Forest } from '../boosting/forest.ts';
import { Subtrees } from '../boosting/subtrees.ts';
import type { Examples, Training } from '../boosting/training.ts';
import { scoreOf } from '../relations/detector.ts';
import type { FeatureSet } from '../relations/features/feature-sets.ts';
import { lastRoundOf, startTraining, type TrainingSettings } from '../relations/training.ts';

export interface Advance {
  round: number;
  /** Of this training, from 0 to 1; exactly 1 once it has ended. */
  fraction: number;
  /** For every tree of the forest. */
  scores: Float32Array;
}

/**
 * The part of an experiment that runs on a core of its own. It knows trees and no text, so it needs no
 * dictionary. All that it trains on one forest shares one search for subtrees.
 */
export class Trainer {
  readonly #subtrees = new Map<FeatureSet, Subtrees>();
  #current?: { featureSet: FeatureSet; training: Training; lastRound: number };
  readonly #pace?: () => Promise<void>;

  /** `pace` is awaited between steps. */
  constructor(pace?: () => Promise<void>) {
    this.#pace = pace;
  }

  load(featureSet: FeatureSet, forest: Forest, maxNodes: number): void {
    this.#subtrees.set(featureSet, new Subtrees(forest, maxNodes));
  }

  unload(featureSet: FeatureSet): void {
    this.#subtrees.delete(featureSet);
    this.#current = undefined;
  }

  start(featureSet: FeatureSet, examples: Examples, settings: TrainingSettings): void {
    const subtrees = this.#subtrees.get(featureSet);
    if (!subtrees) throw new Error(`The forest of ${featureSet} is not loaded.`);
    const training = startTraining(featureSet, subtrees, examples, settings);
    this.#current = { featureSet, training, lastRound: lastRoundOf(featureSet, settings) };
  }

  /** Trains for about this long. How the time is sliced has no effect on the result. */
  async advance(milliseconds: number): Promise<Advance> {
    const { featureSet, training, lastRound } = this.#started();
    const end = performance.now() + milliseconds;
    while (!training.done && performance.now() < end) {
      training.step();
      await this.#pace?.();
    }
    const outputs = training.scores();
    return {
      round: training.round,
      fraction: training.done ? 1 : training.round / (lastRound + 1),
      scores: new Float32Array(outputs.map((output) => scoreOf(featureSet, output))),
    };
  }

  classifier(): Classifier {
    return this.#started().training.classifier();
  }

  #started() {
    if (!this.#current) throw new Error('No training has been started.');
    return this.#current;
  }
}

/** A trainer here, or a handle on one in another thread. */
export type TrainerHandle = {
  [Method in keyof Trainer]: (
    ...values: Parameters<Trainer[Method]>
  ) => ReturnType<Trainer[Method]> | Promise<Awaited<ReturnType<Trainer[Method]>>>;
};
