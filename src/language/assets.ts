/** The files that analysis reads, by their paths in the site. */
export const DICTIONARY_ASSET = 'dictionary/ipadic.bin';
export const NAMES_ASSET = 'models/names.bin';
export const SYNTAX_ASSET = 'models/syntax.bin';

export const LANGUAGE_ASSETS = [DICTIONARY_ASSET, NAMES_ASSET, SYNTAX_ASSET] as const;
