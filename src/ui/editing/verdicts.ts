import type { Verdict } from '../../corpus/document.ts';
import type { Localized } from '../../corpus/input-error.ts';
import { terms } from '../i18n/terms.ts';

export const VERDICT_KEYS = [
  ['related', 'Y'],
  ['unrelated', 'N'],
  ['unsure', 'U'],
] as const;

export const wordingOfVerdict = (verdict: Verdict): Localized => ({
  en: terms.en.verdict[verdict],
  ja: terms.ja.verdict[verdict],
});

/** The label in the history of an action on two names. */
export function labelOn(
  { first, second }: Record<'first' | 'second', { name: string }>,
  { en, ja }: Localized,
): Localized {
  const names = `${first.name}–${second.name}`;
  return { en: `${en} (${names})`, ja: `${ja}（${names}）` };
}
