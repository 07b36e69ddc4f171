import { useEffect, useEffectEvent, useState } from 'react';
import { useKeys } from '../editing/use-keys.ts';
import { useAddress } from '../kit/use-address.ts';
import { useDraft } from '../kit/use-draft.ts';

const STEP_MS = 1100;

export interface Cursor {
  /** The bunsetsu that has just been read. */
  at: number;
  last: number;
  moveTo: (phrase: number) => void;
  isPlaying: boolean;
  togglePlaying: () => void;
}

/** A place among `count` phrases, moved by key, by hand or by itself, and kept in the address. */
export function useCursor(count: number): Cursor {
  const [query, change] = useAddress();
  const last = count - 1;
  const within = (phrase: number) => Math.max(0, Math.min(Math.trunc(phrase), last));
  const [draft, setDraft] = useDraft(Number(query.get('phrase')) || 0, (phrase) =>
    change({ phrase }, { replace: true }),
  );
  const at = within(draft);
  const moveTo = (phrase: number) => setDraft(within(phrase));

  const [wantsPlay, setWantsPlay] = useState(false);
  if (wantsPlay && at === last) setWantsPlay(false);
  function togglePlaying() {
    if (at === last) moveTo(0);
    setWantsPlay(!wantsPlay);
  }

  const advance = useEffectEvent(() => moveTo(at + 1));
  useEffect(() => {
    const timer = wantsPlay ? setInterval(advance, STEP_MS) : undefined;
    return () => clearInterval(timer);
  }, [wantsPlay]);

  useKeys({ ArrowLeft: () => moveTo(at - 1), ArrowRight: () => moveTo(at + 1), Space: togglePlaying });
  return { at, last, moveTo, isPlaying: wantsPlay, togglePlaying };
}
