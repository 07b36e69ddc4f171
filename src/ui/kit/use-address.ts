import { useCallback, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router';

type Changes = Record<string, string | number | undefined>;

/** These hold the user's own words. They stay in the history entry, because browsers sync addresses. */
const PRIVATE_KEYS = new Set(['text', 'words', 'find', 'annotator']);

/**
 * The query of the address, as the home of a screen's state, which survives reload and Back. `undefined`
 * removes a key. Pass `replace` for changes that Back should skip.
 */
export function useAddress(): [URLSearchParams, (changes: Changes, options?: { replace: boolean }) => void] {
  const { search, state }: { search: string; state: Record<string, string> | null } = useLocation();
  const navigate = useNavigate();
  const query = useMemo(
    () => new URLSearchParams({ ...state, ...Object.fromEntries(new URLSearchParams(search)) }),
    [search, state],
  );
  const change = useCallback(
    (changes: Changes, options?: { replace: boolean }) => {
      const shown = new URLSearchParams();
      const kept: Record<string, string> = {};
      for (const [key, value] of Object.entries<Changes[string]>({
        ...Object.fromEntries(query),
        ...changes,
      })) {
        if (value === undefined) continue;
        if (PRIVATE_KEYS.has(key)) kept[key] = String(value);
        else shown.set(key, String(value));
      }
      void navigate({ search: shown.toString() }, { ...options, state: kept });
    },
    [query, navigate],
  );
  return [query, change];
}

/** The option that a value of the address names, or else the first. */
export const oneOf = <Option extends string>(options: readonly Option[], value: string | null): Option =>
  options.find((option) => option === value) ?? options[0];
