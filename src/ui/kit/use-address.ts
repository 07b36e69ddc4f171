import { useCallback } from 'react';
import { useSearchParams } from 'react-router';

type Changes = Record<string, string | number | undefined>;

/**
 * The query of the address, as the home of a screen's state. `undefined` removes a key. Pass `replace`
 * for changes that Back should skip.
 */
export function useAddress(): [URLSearchParams, (changes: Changes, options?: { replace: boolean }) => void] {
  const [query, setQuery] = useSearchParams();
  const change = useCallback(
    (changes: Changes, options?: { replace: boolean }) => {
      const next = new URLSearchParams(query);
      for (const [key, value] of Object.entries(changes)) {
        if (value === undefined) next.delete(key);
        else next.set(key, String(value));
      }
      setQuery(next, options);
    },
    [query, setQuery],
  );
  return [query, change];
}
