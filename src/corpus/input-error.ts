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
