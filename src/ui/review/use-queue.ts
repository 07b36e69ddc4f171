import { useCallback, useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import type { Queue, QueueName } from '../../corpus/queue.ts';
import type { OnProgress } from '../../worker/experiments/progress.ts';
import { useAnnotator } from '../editing/annotator.ts';
import { whenSaved } from '../editing/drafts.ts';
import { callEngine } from '../engine/client.ts';
import { useJob } from '../engine/use-job.ts';
import { placeIn, queueAddress } from './place.ts';
import { routeOf, stepTo, type Trail } from './trail.ts';

/** The queue is ranked again after this many pairs, by a model that has learned from them. */
const PAGE = 50;
/** Longer than the gap between the repeats of a held key: browsers ration changes to the address. */
const SETTLE_MS = 40;

/** A queue and the user's place in it, which is state first and address second: the router renders late. */
export function useQueue(corpusId: number, name: QueueName) {
  const annotator = useAnnotator((state) => state.name);
  const visit = useLocation();
  const [trail, setTrail] = useState<Trail & { visit?: unknown }>({ reached: [] });
  const [outdated, setOutdated] = useState<Queue>();
  const { place } = trail;

  const limit = PAGE * (2 + Math.floor(trail.reached.length / PAGE));
  const job = useJob(
    useCallback(
      async (onProgress: OnProgress<Queue>, signal: AbortSignal) => {
        await whenSaved();
        return callEngine(({ review }) =>
          review.queue({ corpusId, name, annotator, limit }, onProgress, signal),
        );
      },
      [corpusId, name, annotator, limit],
    ),
  );
  const { items: ranked = [], total = 0 } = (job.value === outdated ? undefined : job.value) ?? {};
  const route = routeOf(trail, ranked);
  const goTo = (index: number) => setTrail({ ...stepTo(trail, route, index), visit });

  if (trail.visit !== visit) setTrail({ ...trail, place: placeIn(visit.search), visit });
  else if (!place && route.next < route.items.length) goTo(route.next);
  else if (route.index >= trail.reached.length) goTo(route.index);

  useEffect(() => {
    const timer = setTimeout(() => {
      if (location.hash.split('?')[0] !== `#/review/${corpusId}`) return;
      history.replaceState(history.state, '', `#${queueAddress(corpusId, name, place)}`);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [corpusId, name, place]);

  const previous = (route.index < 0 ? route.next : route.index) - 1;
  return {
    ...route,
    job,
    place,
    goTo,
    total: route.items.length + total - ranked.length,
    forward: () => goTo(route.next),
    back: previous < 0 ? undefined : () => goTo(previous),
    /** Forgets the way so far, so that skipped pairs come round again. */
    startOver: () => {
      setTrail({ reached: [], visit });
      setOutdated(job.value);
      job.restart();
    },
  };
}

export type QueueState = ReturnType<typeof useQueue>;
