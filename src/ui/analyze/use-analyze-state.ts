import { useLocation, useNavigate } from 'react-router';
import { EXAMPLES } from './examples.ts';

export interface AnalyzeState {
  text: string;
  allTypes: boolean;
  /** The ids of the two mentions in the inspector. */
  pair?: readonly [number, number];
  /** The step of the tour, from 0, while it runs. */
  step?: number;
}

export function queryOf({ text, allTypes, pair, step }: Partial<AnalyzeState>): string {
  const entries = Object.entries({
    text,
    types: allTypes ? 'all' : undefined,
    pair: pair?.join('-'),
    tour: step?.toString(),
  });
  return `?${new URLSearchParams(entries.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]]))).toString()}`;
}

/**
 * The screen's state, which survives reload and Back. `?text=` opens a text, but one that the user brings
 * is kept in the history entry and out of the address, because browsers sync addresses to their makers.
 */
export function useAnalyzeState(): [
  AnalyzeState,
  (changes: Partial<AnalyzeState>, options?: { replace: boolean }) => void,
] {
  const location = useLocation();
  const navigate = useNavigate();
  const query = new URLSearchParams(location.search);
  const kept: { text?: string } | null = location.state;
  const pair = /^(\d+)-(\d+)$/.exec(query.get('pair') ?? '');
  const state: AnalyzeState = {
    text: query.get('text') ?? kept?.text ?? EXAMPLES[0].text,
    allTypes: query.get('types') === 'all',
    pair: pair ? [Number(pair[1]), Number(pair[2])] : undefined,
    step: query.has('tour') ? Number(query.get('tour')) : undefined,
  };

  function change(changes: Partial<AnalyzeState>, options?: { replace: boolean }) {
    const { text, ...rest } = { ...state, ...changes };
    const isPublic = text === query.get('text') || EXAMPLES.some((example) => example.text === text);
    const search = queryOf({ ...rest, text: isPublic ? text : undefined });
    void navigate({ search }, { ...options, state: isPublic ? undefined : { text } });
  }

  return [state, change];
}
