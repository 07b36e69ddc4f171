import { InputError } from '../corpus/input-error.ts';
import type { Extender } from './extension.ts';
import type { Forest } from './forest.ts';
import { IntList } from './int-list.ts';
import { ListTable } from './list-table.ts';
import { Memberships } from './memberships.ts';
import { precedes, type Pattern } from './pattern.ts';

/** A pattern that is small enough to extend. */
export interface Bud extends Pattern {
  cover: number;
  ends: number;
  /** The bud found before it with the same ends. */
  twin: Bud | undefined;
  /** The next bud of the same cover that waits to be extended. */
  next: Bud | undefined;
  extended: boolean;
}

/** Limits on a search: a few seconds' work, more for a large forest, and about a gigabyte. */
const MOST_WORK = 60e6;
const MOST_WORK_PER_NODE = 100;
const WORK_PER_PATTERN = 25;
const MOST_LISTS = 3e6;
const MOST_STORED_NODES = 150e6;

/**
 * The patterns found so far in a forest, whatever the weights of its trees.
 *
 * A pattern's *cover* is the set of trees that it occurs in. Gains depend on nothing else, so the search
 * deals in covers, of which there are several times fewer, and each goes by its first pattern.
 */
export class Lattice {
  readonly covers = new ListTable();
  readonly memberships: Memberships;
  /** For each cover, its first pattern in the order of `precedes`. */
  readonly names: Pattern[] = [];
  /** For each cover, the first of its buds that wait to be extended. */
  readonly waiting: (Bud | undefined)[] = [];
  /** For each cover, 1 if a bud waits: what the search reads in every round. */
  readonly open = new IntList();
  /** The nodes handled so far, or the like in other effort. */
  work = 0;

  private readonly forest: Forest;
  private readonly extender: Extender;
  private readonly maxNodes: number;
  private readonly ends = new ListTable();
  private readonly latestByEnds: Bud[] = [];
  private readonly trees = new IntList();

  constructor(forest: Forest, extender: Extender, maxNodes: number) {
    this.forest = forest;
    this.extender = extender;
    this.maxNodes = maxNodes;
    this.memberships = new Memberships(forest);
    this.trees.resize(forest.size);
    extender.start();
    this.addExtensions(undefined, 0, []);
  }

  /** Finds the patterns that are one node larger, and appends the new buds among them to `buds`. */
  extend(bud: Bud, buds: Bud[]): void {
    if (this.isTooLarge()) throw tooManySubtrees();
    const ends = this.ends.at(bud.ends);
    this.extender.take(ends);
    for (let climb = 0; climb <= bud.depth; climb++) {
      if (climb === 0) this.extender.descend();
      else this.extender.climb();
      if (this.extender.runs.length > 0) this.addExtensions(bud, climb, buds);
    }
    this.work += (ends.length + 1) * (bud.depth + 1);
    bud.extended = true;
    let first = this.waiting[bud.cover];
    while (first?.extended) first = first.next;
    this.waiting[bud.cover] = first;
    if (!first) this.open.items[bud.cover] = 0;
  }

  private isTooLarge(): boolean {
    return (
      this.work > MOST_WORK + MOST_WORK_PER_NODE * this.forest.label.length ||
      this.ends.size + this.covers.size > MOST_LISTS ||
      this.ends.values.length + this.covers.values.length > MOST_STORED_NODES
    );
  }

  private addExtensions(prefix: Bud | undefined, climb: number, buds: Bud[]): void {
    const size = prefix ? prefix.size + 1 : 1;
    const depth = prefix ? prefix.depth + 1 - climb : 0;
    this.extender.forEach((label, nodes, from, to) => {
      this.work += to - from + WORK_PER_PATTERN;
      const pattern: Bud = {
        prefix,
        climb,
        label,
        size,
        depth,
        cover: -1,
        ends: -1,
        twin: undefined,
        next: undefined,
        extended: false,
      };
      if (size < this.maxNodes) this.addBud(pattern, nodes, from, to, buds);
      else this.name(this.coverOf(nodes, from, to), pattern);
    });
  }

  private addBud(bud: Bud, nodes: Int32Array, from: number, to: number, buds: Bud[]): void {
    bud.ends = this.ends.intern(nodes, from, to);
    bud.twin = bud.ends < this.latestByEnds.length ? this.latestByEnds[bud.ends] : undefined;
    // An earlier pattern with the same ends, and as many levels to climb, leads to all the same covers.
    for (let twin = bud.twin; twin; twin = twin.twin) {
      if (twin.depth >= bud.depth && precedes(twin, bud)) return;
      this.work++;
    }
    bud.cover = bud.twin ? bud.twin.cover : this.coverOf(nodes, from, to);
    this.name(bud.cover, bud);
    bud.next = this.waiting[bud.cover];
    this.waiting[bud.cover] = this.latestByEnds[bud.ends] = bud;
    this.open.items[bud.cover] = 1;
    buds.push(bud);
  }

  private coverOf(nodes: Int32Array, from: number, to: number): number {
    const trees = this.trees.items;
    const count = this.extender.treesOf(nodes, from, to, trees);
    const cover = this.covers.intern(trees, 0, count);
    if (cover === this.waiting.length) {
      this.waiting.push(undefined);
      this.open.push(0);
      this.memberships.add(cover, trees, count);
    }
    return cover;
  }

  private name(cover: number, pattern: Pattern): void {
    if (cover === this.names.length || precedes(pattern, this.names[cover])) this.names[cover] = pattern;
  }
}

function tooManySubtrees(): InputError {
  return new InputError({
    en: 'These trees have too many subtrees to search. Set a lower limit on the nodes of a pattern.',
    ja: '部分木が多すぎて探索できません。パターンのノード数の上限を小さくしてください。',
  });
}
