import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Localized } from '../corpus/input-error.ts';

interface Preferences {
  /** The browser's when absent. */
  language?: keyof Localized;
  /** The system's when absent. */
  theme?: 'light' | 'dark';
  /** The corpus that the navigation leads to. */
  corpusId?: number;
}

export const usePreferences = create<Preferences>()(persist(() => ({}), { name: 'yukari-preferences' }));
