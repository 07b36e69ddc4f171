import { useMemo } from 'react';
import { SCOPES } from '../../evaluation/counts.ts';
import type { Thresholds } from '../../evaluation/results.ts';
import { UNITS } from '../../evaluation/run.ts';
import { MODELS } from '../../evaluation/settings.ts';
import { oneOf, useAddress } from '../kit/use-address.ts';

/** Each model's own name is the key of its threshold in the address. This change removes them all. */
export const DEFAULT_THRESHOLDS = Object.fromEntries(MODELS.map((model) => [model, undefined]));

/** How the address says to count and show a run. */
export function useChoices() {
  const [query, choose] = useAddress();
  const moved = MODELS.map((model) => query.get(model)).join();
  const thresholds = useMemo(() => thresholdsIn(moved), [moved]);
  return {
    query,
    choose,
    thresholds,
    unit: oneOf(UNITS, query.get('by')),
    scope: oneOf(SCOPES, query.get('scope')),
  };
}

function thresholdsIn(list: string): Thresholds {
  const values = list.split(',').map(parseFloat);
  const entries = MODELS.map((model, index) => [model, values[index]] as const);
  return Object.fromEntries(entries.filter(([, value]) => Number.isFinite(value)));
}
