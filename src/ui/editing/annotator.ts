import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Authored } from '../../corpus/document.ts';

const STORAGE_KEY = 'yukari-annotator';

/** A made-up name stands in until the user gives one, so that two people's files never merge as one. */
const guestName = () => `guest-${Math.random().toString(36).slice(2, 6)}`;

export const useAnnotator = create<{ name: string; named: boolean }>()(
  persist(() => ({ name: guestName(), named: false as boolean }), { name: STORAGE_KEY }),
);

// The store writes only on a change, and the made-up name has to outlast a reload.
useAnnotator.setState({});
window.addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY) void useAnnotator.persist.rehydrate();
});

/** Who is deciding, now. */
export function signature(blind = false): Authored {
  return { annotator: useAnnotator.getState().name, at: Date.now(), ...(blind && { blind }) };
}
