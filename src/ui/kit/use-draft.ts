import { useEffect, useEffectEvent, useState } from 'react';

const PAUSE_MS = 200;

/**
 * A value that changes at once on screen and is sent on after a pause. The router renders late and browsers
 * ration changes to the address, so what is typed or stepped through cannot live there alone. The draft gives
 * way when `value` changes to something that it did not send.
 */
export function useDraft<Value>(value: Value, send: (draft: Value) => void): [Value, (draft: Value) => void] {
  const [state, setState] = useState({ draft: value, sent: value, seen: value });
  const { draft, sent, seen } = state;
  if (value !== seen) setState({ draft: value === sent ? draft : value, sent: value, seen: value });

  const flush = useEffectEvent(() => {
    setState({ ...state, sent: draft });
    send(draft);
  });
  useEffect(() => {
    const timer = draft === sent ? undefined : setTimeout(flush, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, sent]);

  return [draft, (next) => setState((before) => ({ ...before, draft: next }))];
}
