import type { PhraseCorrection } from '../../corpus/document.ts';
import type { Bunsetsu } from '../analysis.ts';

/** Applies a linguist's rulings. A ruling on a phrase that is not there is passed over. */
export function applyCorrections(phrases: Bunsetsu[], corrections: readonly PhraseCorrection[]): void {
  if (corrections.length === 0) return;
  const indexOf = new Map(phrases.map(({ start }, index) => [start, index])).set(-1, -1);
  for (const { start, marker, headStart } of corrections) {
    const index = indexOf.get(start) ?? -1;
    if (index < 0) continue;
    if (marker) phrases[index].marker = marker;
    const head = headStart === undefined ? undefined : indexOf.get(headStart);
    if (head !== undefined && head !== index && head !== phrases[index].head) reattach(phrases, index, head);
  }
}

/** If the new head hangs from the phrase, it takes the phrase's old place, so that no cycle forms. */
function reattach(phrases: Bunsetsu[], index: number, head: number): void {
  let ancestor = head;
  for (let steps = 0; ancestor >= 0 && ancestor !== index && steps < phrases.length; steps++) {
    ancestor = phrases[ancestor].head;
  }
  if (ancestor === index) Object.assign(phrases[head], { head: phrases[index].head, kind: 'D' });
  Object.assign(phrases[index], { head, kind: 'D' });
}
