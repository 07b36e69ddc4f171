import type { Mention } from '../corpus/document.ts';

/** Sets of things that a file declares to be one (a union-find). */
export class Coreference<Item> {
  readonly #parents = new Map<Item, Item>();

  join(a: Item, b: Item): void {
    const [first, second] = [this.rootOf(a) ?? a, this.rootOf(b) ?? b];
    this.#parents.set(first, first).set(second, first);
  }

  /** The item that stands for its set; undefined for one that was never joined. */
  rootOf(item: Item): Item | undefined {
    for (
      let at = item, parent = this.#parents.get(at);
      parent !== undefined;
      parent = this.#parents.get(at)
    ) {
      if (parent === at) return at;
      const grandparent = this.#parents.get(parent) ?? parent;
      this.#parents.set(at, grandparent);
      at = grandparent;
    }
    return undefined;
  }
}

/** Whether a relation of this type says that its two ends are one entity. */
export const isCoreference = (type = ''): boolean => /^(coref(erence)?|alias|共参照)$/i.test(type);

/** The mentions of each entity that has more than one. */
export const coreferentSets = (mentions: Mention[]): Mention[][] =>
  [...Map.groupBy(mentions, ({ entity }) => entity).values()].filter((set) => set.length > 1);
