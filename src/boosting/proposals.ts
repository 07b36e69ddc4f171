import type { Extender } from './extension.ts';
import { ListTable } from './list-table.ts';
import type { Pattern } from './pattern.ts';

/** Some trees, and for each tree of the forest the first two derivatives of its loss. */
export interface Sample {
  trees: Int32Array;
  slopes: Float32Array;
  curvatures: Float32Array;
}

export interface ProposalSettings {
  maxNodes: number;
  minSupport: number;
  l2: number;
  sizeDiscount: number;
  /** How many patterns to propose. */
  proposals: number;
  /** How many ends to extend at each size, for each tree of the sample. */
  breadth: number;
}

export interface Proposal {
  pattern: Pattern;
  /** What its gains are multiplied by, for its size. */
  discount: number;
}

interface Bud extends Pattern {
  ends: Int32Array;
  /** The most that any extension could gain, before its discount. */
  bound: number;
  priority: number;
}

const ENDS_PER_STEP = 20_000;

/**
 * Branch and bound, size by size, for the patterns whose Newton step would lower the loss on a sample most.
 * Where the bound leaves more buds than the breadth allows, the least promising are dropped.
 */
export class ProposalSearch {
  private readonly extender: Extender;
  private readonly sample: Sample;
  private readonly settings: ProposalSettings;
  /** By gain. Patterns of equal gain have the same cover, and the first one found is the smallest. */
  private found = new Map<number, Proposal>();
  private floor = 0;
  private discount = 1;
  private buds: Bud[] = [];
  private readonly ends = new ListTable();
  private readonly deepest: number[] = [];
  private readonly gains = new Set<number>();

  constructor(extender: Extender, sample: Sample, settings: ProposalSettings) {
    this.extender = extender;
    this.sample = sample;
    this.settings = settings;
  }

  /** Pauses every few milliseconds, and returns the best patterns, best first. */
  *run(): Generator<void, Proposal[]> {
    const { extender } = this;
    extender.start(this.sample.trees);
    this.rateExtensions(undefined, 0);
    let work = 0;
    while (this.buds.length > 0) {
      this.discount *= this.settings.sizeDiscount;
      for (const bud of this.takeBuds()) {
        if (bud.bound * this.discount <= this.floor) continue;
        extender.take(bud.ends);
        for (let climb = 0; climb <= bud.depth; climb++) {
          if (climb === 0) extender.descend();
          else extender.climb();
          this.rateExtensions(bud, climb);
        }
        work += bud.ends.length;
        if (work < ENDS_PER_STEP) continue;
        work = 0;
        yield;
      }
    }
    this.trim();
    return [...this.found.values()];
  }

  private takeBuds(): Bud[] {
    let room = this.settings.breadth * this.sample.trees.length;
    const buds = this.buds.sort((a, b) => b.priority - a.priority);
    this.buds = [];
    return buds.filter(({ ends }) => (room -= ends.length) + ends.length > 0);
  }

  private rateExtensions(prefix: Pattern | undefined, climb: number): void {
    const { slopes, curvatures } = this.sample;
    const { l2, minSupport, maxNodes, sizeDiscount } = this.settings;
    const { treeOf } = this.extender;
    const size = prefix ? prefix.size + 1 : 1;
    const depth = prefix ? prefix.depth + 1 - climb : 0;
    this.extender.forEach((label, nodes, from, to) => {
      if (to - from < minSupport) return;
      let slope = 0;
      let mass = 0;
      let curvature = l2;
      let support = 0;
      for (let at = from, previous = -1; at < to; at++) {
        const tree = treeOf[nodes[at]];
        if (tree === previous) continue;
        previous = tree;
        slope += slopes[tree];
        mass += Math.abs(slopes[tree]);
        curvature += curvatures[tree];
        support++;
      }
      if (support < minSupport) return;
      const gain = (slope * slope) / curvature;
      if (gain * this.discount > this.floor) this.keep({ prefix, climb, label, size, depth }, gain);
      const oneSided = (mass + Math.abs(slope)) / 2;
      const bound = (oneSided * oneSided) / l2;
      if (size === maxNodes || bound * this.discount * sizeDiscount <= this.floor) return;
      const ends = this.ends.intern(nodes, from, to);
      if (ends < this.deepest.length && this.deepest[ends] >= depth) return;
      this.deepest[ends] = depth;
      const priority = Math.sqrt(mass) + gain;
      this.buds.push({ prefix, climb, label, size, depth, ends: nodes.slice(from, to), bound, priority });
    });
  }

  private keep(pattern: Pattern, gain: number): void {
    if (this.gains.has(gain)) return;
    this.gains.add(gain);
    this.found.set(gain * this.discount, { pattern, discount: this.discount });
    if (this.found.size >= 2 * this.settings.proposals) this.trim();
  }

  private trim(): void {
    const best = [...this.found].sort(([a], [b]) => b - a).slice(0, this.settings.proposals);
    this.found = new Map(best);
    if (best.length === this.settings.proposals) this.floor = best[best.length - 1][0];
  }
}
