import { textOf } from '../../corpus/span.ts';
import { normalView, surfaceOf } from '../normalize.ts';
import { PLACE_ALIASES } from './lists/countries.ts';
import type { Name } from './name.ts';
import { wordsOf } from './vocabulary.ts';

/** Each listed name of a place, with the first name in its field. */
const USUAL_NAMES = new Map(
  wordsOf(PLACE_ALIASES).flatMap((field) => field.split('/').map((alias) => [alias, field.split('/')[0]])),
);

/** For each of the ordered names, the number of its entity. Entities are numbered from 0 as they appear. */
export function groupEntities(text: string, names: readonly Name[]): number[] {
  const entities = new Map<string, number>();
  return names.map((name) => {
    const view = normalView(text, name);
    const spelling = view.text === '' ? textOf(text, name) : surfaceOf(text, view, 0, view.text.length);
    const key = `${name.type} ${(name.type === 'LOCATION' && USUAL_NAMES.get(spelling)) || spelling}`;
    if (!entities.has(key)) entities.set(key, entities.size);
    return entities.get(key) ?? 0;
  });
}
