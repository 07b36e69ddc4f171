import { sigmoid } from './arithmetic.ts';

/** An example as an earlier model scored it, in log odds. */
export interface Scored {
  score: number;
  /** From 0 to 1. */
  target: number;
  weight: number;
}

const STEPS = 12;

/**
 * How far an earlier model deserves to be believed on new examples: the factor on its scores, from 0 to 1,
 * that fits them best together with a shift. `stiffness` is the penalty on half the square of the way from 1.
 */
export function trustIn(examples: readonly Scored[], stiffness: number): number {
  let [trust, shift] = [1, 0];
  for (let step = 0; step < STEPS; step++) {
    let [byTrust, byShift] = [stiffness * (trust - 1), shift];
    let [trustCurve, crossCurve, shiftCurve] = [stiffness, 0, 1];
    for (const { score, target, weight } of examples) {
      const probability = sigmoid(trust * score + shift);
      const error = weight * (probability - target);
      // Where the loss is nearly flat, a floor on its curvature keeps Newton's steps from overshooting.
      const curvature =
        weight * Math.max(probability * (1 - probability), Math.abs(probability - target) / 4);
      byTrust += error * score;
      byShift += error;
      trustCurve += curvature * score * score;
      crossCurve += curvature * score;
      shiftCurve += curvature;
    }
    const determinant = trustCurve * shiftCurve - crossCurve * crossCurve;
    trust -= (shiftCurve * byTrust - crossCurve * byShift) / determinant;
    shift -= (trustCurve * byShift - crossCurve * byTrust) / determinant;
  }
  return Math.min(Math.max(trust, 0), 1);
}
