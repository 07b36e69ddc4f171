/** The eight types of the IREX guidelines. An imported mention may have any other. */
export const IREX_TYPES = [
  'PERSON',
  'LOCATION',
  'ORGANIZATION',
  'ARTIFACT',
  'DATE',
  'TIME',
  'MONEY',
  'PERCENT',
] as const;

/** Two types whose mentions make candidate pairs, in either order in the text. */
export type TypePair = readonly [string, string];

export const PERSON_LOCATION: readonly TypePair[] = [['PERSON', 'LOCATION']];

/** The types that name something, as opposed to dates and amounts. */
export const NAME_TYPES: readonly string[] = IREX_TYPES.slice(0, 4);

export const ALL_TYPE_PAIRS: readonly TypePair[] = NAME_TYPES.flatMap((first, index) =>
  NAME_TYPES.slice(index).map((second): TypePair => [first, second]),
);

export function hasTypePair(typePairs: readonly TypePair[], a: string, b: string): boolean {
  return typePairs.some(([first, second]) => (first === a && second === b) || (first === b && second === a));
}
