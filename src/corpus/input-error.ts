/** One wording in each of the product's languages. */
export interface Localized {
  en: string;
  ja: string;
}

/** A failure that the user can put right. Its wording says what is wrong and what to do. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  readonly wording: Localized;

  constructor(wording: Localized, options?: ErrorOptions) {
    super(wording.en, options);
    this.wording = wording;
  }
}

/** What to tell the user about any thrown value. */
export function wordingOf(error: unknown): Localized {
  if (error instanceof InputError) return error.wording;
  const detail = error instanceof Error ? error.message : String(error);
  return { en: `Something went wrong: ${detail}`, ja: `問題が発生しました: ${detail}` };
}
