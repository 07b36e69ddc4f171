import { useEffect, useMemo, useState } from 'react';
import { useLocation } from 'react-router';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Link } from '../../corpus/document.ts';

/** Longer than the gap between the repeats of a held key: browsers ration changes to the address. */
const SETTLE_MS = 40;

/** By corpus id, where labelling stopped. */
export const useLastPlaces = create<Partial<Record<number, { documentId: number; link?: Link }>>>()(
  persist(() => ({}), { name: 'yukari-places' }),
);

export function addressOf(corpusId: number, documentId: number, link?: Link): string {
  return `/annotate/${corpusId}/${documentId}${link ? `?pair=${link.from}-${link.to}` : ''}`;
}

/**
 * The two mentions that the user is on. They are state first and address second, because the router
 * renders a change late, and the next key must already find the next pair.
 */
export function usePlace(corpusId: number, documentId: number): [Link | undefined, (link: Link) => void] {
  const visit = useLocation();
  const [moved, setMoved] = useState<{ visit: unknown; link: Link }>();
  const link = useMemo(() => (moved?.visit === visit ? moved.link : linkIn(visit.search)), [moved, visit]);

  useEffect(() => {
    const timer = setTimeout(() => {
      if (location.hash.split('?')[0] !== `#${addressOf(corpusId, documentId)}`) return;
      history.replaceState(history.state, '', `#${addressOf(corpusId, documentId, link)}`);
      useLastPlaces.setState({ [corpusId]: { documentId, link } });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [corpusId, documentId, link]);

  return [link, ({ from, to }) => setMoved({ visit, link: { from, to } })];
}

function linkIn(search: string): Link | undefined {
  const ids = /^(\d+)-(\d+)$/.exec(new URLSearchParams(search).get('pair') ?? '');
  return ids ? { from: Number(ids[1]), to: Number(ids[2]) } : undefined;
}
