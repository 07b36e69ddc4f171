import { MARKERS, type Marker } from '../corpus/document.ts';

/** The choices that turn a text into a centering stack and sort it. */
export interface CenteringRules {
  /** The markers, highest priority first. */
  order: readonly Marker[];
  /** The marker of a phrase that ends in も. */
  mo: Marker;
  /** The marker of a phrase that ends in には. */
  niwa: Marker;
  /** The marker of a phrase that ends in では. */
  dewa: Marker;
  /** How many sentences before the current one stay on the stack. All of them when absent. */
  lookBack?: number;
  /** Puts the phrases that the learned order favours first. The stack and the CS path stay the same. */
  improved?: true;
}

/** Section 2.2 of the paper, read so that the last particle decides. */
export const PAPER_RULES: CenteringRules = { order: MARKERS, mo: 'others', niwa: 'wa', dewa: 'wa' };
