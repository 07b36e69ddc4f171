import { useAddress } from '../kit/use-address.ts';
import { EXAMPLES } from './examples.ts';

export interface AnalyzeState {
  text: string;
  allTypes: boolean;
  /** The ids of the two mentions in the inspector. */
  pair?: readonly [number, number];
  /** The step of the tour, from 0, while it runs. */
  step?: number;
}

const keysOf = ({ text, allTypes, pair, step }: AnalyzeState) => ({
  text,
  types: allTypes ? 'all' : undefined,
  pair: pair?.join('-'),
  tour: step?.toString(),
});

/** An address that holds the text itself, for the user to pass on. */
export function linkTo(state: AnalyzeState): string {
  const given = Object.entries(keysOf(state)).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value]],
  );
  return new URL(`#/analyze?${new URLSearchParams(given).toString()}`, location.href).href;
}

export function useAnalyzeState(): [
  AnalyzeState,
  (changes: Partial<AnalyzeState>, options?: { replace: boolean }) => void,
] {
  const [query, change] = useAddress();
  const pair = /^(\d+)-(\d+)$/.exec(query.get('pair') ?? '');
  const state: AnalyzeState = {
    text: query.get('text') ?? EXAMPLES[0].text,
    allTypes: query.get('types') === 'all',
    pair: pair ? [Number(pair[1]), Number(pair[2])] : undefined,
    step: query.has('tour') ? Number(query.get('tour')) : undefined,
  };
  return [state, (changes, options) => change(keysOf({ ...state, ...changes }), options)];
}
