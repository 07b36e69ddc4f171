import type { Localized } from '../../corpus/input-error.ts';
import { usePreferences } from '../preferences.ts';

export type Language = keyof Localized;

/** Wordings live beside the component that shows them, and the compiler holds both languages to one shape. */
export function defineMessages<Messages>(messages: {
  en: Messages;
  ja: NoInfer<Messages>;
}): Record<Language, Messages> {
  return messages;
}

const BROWSER_LANGUAGE: Language = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith('ja')
  ? 'ja'
  : 'en';

/** For code outside React, such as a toast. */
export const currentLanguage = (): Language => usePreferences.getState().language ?? BROWSER_LANGUAGE;

export const useLanguage = (): Language => usePreferences((state) => state.language) ?? BROWSER_LANGUAGE;

/** Picks the user's language from `defineMessages` or from any `Localized`. */
export function useMessages<Messages>(messages: Record<Language, Messages>): Messages {
  return messages[useLanguage()];
}

/** An English count: "1 pair", "1,200 pairs". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
