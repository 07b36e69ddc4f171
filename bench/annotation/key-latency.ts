import type { Page } from '@playwright/test';
import { quantile } from 'd3';

/** The browser reports no event that was quicker than this, so those count as this. */
const SHORTEST_REPORTED_MS = 16;
/** A fast annotator's pace. */
const PAUSE_MS = 150;

export interface Latency {
  presses: number;
  medianMs: number;
  p95Ms: number;
}

/**
 * Presses the keys in turn, `presses` times in all, and reads the browser's own Event Timing: from each
 * key going down to the next frame on screen. `beforeEach` runs outside the timing.
 */
export async function timeKeys(
  page: Page,
  keys: readonly string[],
  presses: number,
  beforeEach: () => Promise<void>,
): Promise<Latency> {
  const reported = await page.evaluateHandle((durationThreshold) => {
    const durations: number[] = [];
    const options = { type: 'event', durationThreshold };
    new PerformanceObserver((list) => {
      durations.push(...list.getEntriesByName('keydown').map(({ duration }) => duration));
    }).observe(options);
    return durations;
  }, SHORTEST_REPORTED_MS);

  for (let press = 0; press < presses; press++) {
    await beforeEach();
    await page.keyboard.press(keys[press % keys.length]);
    await page.waitForTimeout(PAUSE_MS);
  }
  await page.waitForTimeout(1000);

  // A modifier is a key too. Keeping the slowest of all errs against the product.
  const slowest = (await reported.jsonValue()).sort((a, b) => b - a);
  const durations = Array.from({ length: presses }, (_, index) => slowest[index] ?? SHORTEST_REPORTED_MS);
  return { presses, medianMs: quantile(durations, 0.5) ?? NaN, p95Ms: quantile(durations, 0.95) ?? NaN };
}
