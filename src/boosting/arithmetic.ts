// ECMAScript lets each engine approximate Math.exp and Math.log in its own way, and boosting magnifies
// a last-bit difference into another model. These use only operations that IEEE 754 defines exactly.

/** ln 2 in two parts, the first short enough that its product with an exponent is exact. */
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

const MOST_EXPONENT = 1022;
const POWERS_OF_TWO = new Float64Array(2 * MOST_EXPONENT + 1).fill(1);
for (let exponent = 1; exponent <= MOST_EXPONENT; exponent++) {
  POWERS_OF_TWO[MOST_EXPONENT + exponent] = POWERS_OF_TWO[MOST_EXPONENT + exponent - 1] * 2;
  POWERS_OF_TWO[MOST_EXPONENT - exponent] = POWERS_OF_TWO[MOST_EXPONENT - exponent + 1] / 2;
}

export function exp(x: number): number {
  const exponent = Math.round(x * Math.LOG2E);
  if (Math.abs(exponent) > MOST_EXPONENT) return x > 0 ? Infinity : 0;
  const rest = x - exponent * LN2_HIGH - exponent * LN2_LOW;
  let series = 1;
  for (let term = 13; term > 0; term--) series = 1 + series * (rest / term);
  return series * POWERS_OF_TWO[MOST_EXPONENT + exponent];
}

export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return Math.log(x);
  let mantissa = x;
  let exponent = 0;
  for (; mantissa > Math.SQRT2; exponent++) mantissa /= 2;
  for (; mantissa < Math.SQRT1_2; exponent--) mantissa *= 2;
  const ratio = (mantissa - 1) / (mantissa + 1);
  let series = 0;
  for (let odd = 21; odd > 0; odd -= 2) series = 1 / odd + series * ratio * ratio;
  return exponent * LN2_HIGH + (2 * ratio * series + exponent * LN2_LOW);
}

export const atanh = (x: number): number => log((1 + x) / (1 - x)) / 2;

/** The probability that these log odds stand for. */
export const sigmoid = (logOdds: number): number => 1 / (1 + exp(-logOdds));
