import { PERSON_LOCATION, type TypePair } from './entity-types.ts';

/** A name that the tagger must honour wherever it occurs in a corpus. */
export interface DictionaryEntry {
  name: string;
  type: string;
}

export interface CorpusSettings {
  typePairs: readonly TypePair[];
  relationTypes: string[];
  guidelines: string;
  dictionary: DictionaryEntry[];
  /** Hides the model from annotators. */
  blind: boolean;
  /** The probability from which a pair is suggested. The detector's own when absent. */
  threshold?: number;
}

export const DEFAULT_SETTINGS: CorpusSettings = {
  typePairs: PERSON_LOCATION,
  relationTypes: [],
  guidelines: '',
  dictionary: [],
  blind: false,
};
