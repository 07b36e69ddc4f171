import type { Centering } from '../../centering/stack.ts';
import type { Analysis } from '../../language/analysis.ts';
import type { StoredDocument } from '../../storage/database.ts';

/** Where a walk is: a document under the paper's rules, just after the bunsetsu `at`. */
export interface Place {
  doc: StoredDocument;
  analysis: Analysis;
  centering: Centering;
  at: number;
}
