import { proxy } from 'comlink';
import { useEffect, useRef, useState } from 'react';

export type OnProgress = (fraction: number) => void;

export interface Action {
  isRunning: boolean;
  fraction?: number;
  error?: unknown;
  /** `onProgress` can be handed to a worker as it is. Cancelled work ends without an error. */
  start: (work: (signal: AbortSignal, onProgress: OnProgress) => Promise<void>) => void;
  cancel: () => void;
}

/** Work that the user starts, with progress. It is cancelled when its component goes. */
export function useAction(): Action {
  const [state, setState] = useState<Pick<Action, 'isRunning' | 'fraction' | 'error'>>({ isRunning: false });
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  return {
    ...state,
    cancel: () => running.current?.abort(),
    start(work) {
      const controller = new AbortController();
      running.current = controller;
      setState({ isRunning: true });
      // A report of progress can arrive after the end.
      const onProgress = (fraction: number) =>
        setState((now) => (now.isRunning ? { ...now, fraction } : now));
      work(controller.signal, proxy(onProgress)).then(
        () => setState({ isRunning: false }),
        (error: unknown) =>
          setState({ isRunning: false, error: controller.signal.aborted ? undefined : error }),
      );
    },
  };
}
