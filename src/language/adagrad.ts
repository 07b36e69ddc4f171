import type { Weights } from './weights.ts';

/** Gradient descent in which each weight's step shrinks with the gradients that it has had. */
export class AdaGrad {
  readonly #weights: Weights;
  readonly #rate: number;
  readonly #damping: number;
  #squares = new Float32Array(0);

  /** `damping` counts as squared gradient already seen, so that a slight first gradient makes a slight step. */
  constructor(weights: Weights, rate: number, damping: number) {
    this.#weights = weights;
    this.#rate = rate;
    this.#damping = damping;
  }

  /** Steps the feature's row against the gradient of the loss, which is read from `at` on. */
  update(key: number, gradient: Float32Array, at: number): void {
    const row = this.#weights.ensureRow(key);
    const { columns, values } = this.#weights;
    if (this.#squares.length < values.length) {
      const longer = new Float32Array(values.length);
      longer.set(this.#squares);
      this.#squares = longer;
    }
    const squares = this.#squares;
    for (let column = 0; column < columns; column++) {
      const slope = gradient[at + column];
      squares[row + column] += slope * slope;
      values[row + column] -= (this.#rate * slope) / Math.sqrt(this.#damping + squares[row + column]);
    }
  }
}
