import { InputError } from '../corpus/input-error.ts';
import type { Extender } from './extension.ts';
import type { Forest } from './forest.ts';
import { IntList } from './int-list.ts';
import { ListTable } from './list-table.ts';
import { Memberships } from './memberships.ts';
import { precedes, type Pattern } from './pattern.ts';

/** A pattern that is small enough to extend. */
interface Bud {
  pattern: Pattern;
  cover: number;
  ends: number;
  /** The bud found before it with the same ends. */
  twin: Bud | undefined;
}

/** In `waiting`, a bud that has been extended. */
export const EXTENDED = -1;

/** Limits on a search: a few seconds' work, more for a large forest, and a gigabyte or two. */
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
  readonly buds: Bud[] = [];
  /** For each bud, its cover, or `EXTENDED`. */
  readonly waiting = new IntList();
  /** The nodes handled so far, or the like in other effort. */
  work = 0;

  private readonly forest: Forest;
  private readonly extender: Extender;
  private readonly maxNodes: number;
  private readonly ends = new ListTable();
  private readonly latestByEnds: Bud[] = [];
  private readonly trees: Int32Array;

  constructor(forest: Forest, extender: Extender, maxNodes: number) {
    this.forest = forest;
    this.extender = extender;
    this.maxNodes = maxNodes;
    this.memberships = new Memberships(forest);
    this.trees = new Int32Array(forest.size);
    extender.start();
    this.addExtensions(undefined, 0);
  }

  /** Finds the patterns that are one node larger than this bud. */
  extend(bud: number): void {
    if (this.isTooLarge()) throw tooManySubtrees();
    const { extender } = this;
    const { pattern } = this.buds[bud];
    const ends = this.ends.at(this.buds[bud].ends);
    extender.take(ends);
    for (let climb = 0; climb <= pattern.depth; climb++) {
      if (climb === 0) extender.descend();
      else extender.climb();
      if (extender.runs.length > 0) this.addExtensions(pattern, climb);
    }
    this.work += (ends.length + 1) * (pattern.depth + 1);
    this.waiting.items[bud] = EXTENDED;
  }

  private isTooLarge(): boolean {
    return (
      this.work > MOST_WORK + MOST_WORK_PER_NODE * this.forest.label.length ||
      this.ends.size + this.covers.size > MOST_LISTS ||
      this.ends.values.length + this.covers.values.length > MOST_STORED_NODES
    );
  }

  private addExtensions(prefix: Pattern | undefined, climb: number): void {
    const size = prefix ? prefix.size + 1 : 1;
    const depth = prefix ? prefix.depth + 1 - climb : 0;
    this.extender.forEach((label, nodes, from, to) => {
      this.work += to - from + WORK_PER_PATTERN;
      const pattern = { prefix, climb, label, size, depth };
      const cover = this.coverOf(nodes, from, to);
      if (cover === this.names.length) this.names.push(pattern);
      else if (precedes(pattern, this.names[cover])) this.names[cover] = pattern;
      if (size < this.maxNodes) this.addBud(pattern, cover, this.ends.intern(nodes, from, to));
    });
  }

  private addBud(pattern: Pattern, cover: number, ends: number): void {
    const latest = this.latestByEnds.at(ends);
    // An earlier pattern with the same ends, and as many levels to climb, leads to all the same covers.
    for (let twin = latest; twin; twin = twin.twin) {
      if (twin.pattern.depth >= pattern.depth && precedes(twin.pattern, pattern)) return;
      this.work++;
    }
    const bud = { pattern, cover, ends, twin: latest };
    this.latestByEnds[ends] = bud;
    this.buds.push(bud);
    this.waiting.push(cover);
  }

  private coverOf(nodes: Int32Array, from: number, to: number): number {
    const { trees } = this;
    const count = this.extender.treesOf(nodes, from, to, trees);
    const cover = this.covers.intern(trees, 0, count);
    if (cover === this.names.length) this.memberships.add(cover, trees, count);
    return cover;
  }
}

function tooManySubtrees(): InputError {
  return new InputError({
    en: 'These trees have too many subtrees to search. Set a lower limit on the nodes of a pattern.',
    ja: '部分木が多すぎて探索できません。パターンのノード数の上限を小さくしてください。',
  });
}
