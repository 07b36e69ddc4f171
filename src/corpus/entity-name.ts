/** A reading in hiragana is longer than the name that it spells, and says less. */
const fullnessOf = (name: string): number =>
  /^[ぁ-ゖー・\s]+$/.test(name) ? name.length / 100 : name.length;

/** Of two names of one entity, the one to show it by. The first wins a tie. */
export const fullerName = (first: string, second: string): string =>
  fullnessOf(second) > fullnessOf(first) ? second : first;
