import { type Features, valueOfPair } from '../chooser.ts';
import { NOMINAL, OTHER, type Traits } from './traits.ts';

/** A sentence being parsed from its end: every bunsetsu after the current one has its head. */
export interface PartialParse {
  phrases: readonly Traits[];
  heads: number[];
  /** The links of each bunsetsu's dependents so far, nearest first. */
  dependents: number[][];
  /** How many commas, topics and open brackets there are before each bunsetsu. */
  commas: number[];
  topics: number[];
  depths: number[];
}

const DISTANCE_BINS = [0, 1, 2, 3, 4, 4, 5, 5, 5, 5];
const distanceBin = (distance: number) => DISTANCE_BINS[Math.min(distance, DISTANCE_BINS.length - 1)];

/** Conjuncts look alike. */
function likeness(a: Traits, b: Traits): number {
  if (a.head.lemma === b.head.lemma) return 8;
  if (a.head.last === b.head.last) return 9;
  return (
    4 * Number(a.first.lemma === b.first.lemma) +
    2 * Number(a.head.pos === b.head.pos) +
    Number(a.head.shape === b.head.shape)
  );
}

/** The features of `candidates[rank]` as the head of the bunsetsu at `index`. */
export function describeArc(
  features: Features,
  parse: PartialParse,
  index: number,
  candidates: readonly number[],
  rank: number,
): void {
  const { phrases, heads, dependents, commas, topics, depths } = parse;
  const target = candidates[rank];
  const from = phrases[index];
  const to = phrases[target];
  const previous = index > 0 ? phrases[index - 1] : undefined;
  const above = heads[target] >= 0 ? phrases[heads[target]] : undefined;
  const passed = rank > 0 ? phrases[candidates[rank - 1]] : undefined;

  const link = valueOfPair(from.link, Number(from.hasComma));
  const source = from.outline;
  const goal = above ? to.outline : to.type;
  const isLast = Number(!above);
  const distance = distanceBin(target - index);
  const commasBetween = Math.min(commas[target] - commas[index + 1], 2);
  const topicsBetween = Math.min(topics[target] - topics[index + 1], 1);
  const nesting = valueOfPair(depths[target] - depths[index + 1], Math.sign(to.opens));
  const alike = likeness(from, to);
  const siblings = dependents[target];
  const repeats = Number(siblings.includes(from.link));
  let passedPredicates = 0;
  let passedCommas = 0;
  for (let earlier = 0; earlier < rank; earlier++) {
    const { type, hasComma } = phrases[candidates[earlier]];
    if (type !== NOMINAL && type !== OTHER) passedPredicates = Math.min(passedPredicates + 1, 3);
    if (hasComma) passedCommas = Math.min(passedCommas + 1, 2);
  }

  features.clear();
  features.add(goal);
  features.add(to.head.lemma, to.type);
  features.add(to.tail, to.punctuation);
  features.add(nesting);
  features.add(Number(from.hasComma), Number(to.hasComma), distance, isLast);

  features.add(source, Math.min(rank, 4), isLast);
  features.add(link, to.type, passedPredicates, isLast);
  features.add(link, commasBetween, Number(to.hasComma), isLast);
  features.add(link, passedCommas, to.type, Number(to.hasComma));
  features.add(link, topicsBetween, isLast);
  features.add(from.link, repeats, to.type);
  features.add(from.punctuation, to.punctuation, from.type, to.type);
  features.add(from.punctuation, from.last.category, distance);

  features.add(source, goal);
  features.add(from.link, to.type);
  features.add(link, to.head.pos, Number(rank === 0));
  features.add(from.link, to.head.lemma);
  features.add(from.link, to.head.last, to.type);
  features.add(from.link, to.tail, to.type);
  features.add(from.link, to.first.pos, Number(rank === 0));
  features.add(from.link, to.first.lemma);
  features.add(from.tail, from.punctuation, goal);

  features.add(from.head.pos, from.link, to.head.pos);
  features.add(from.head.lemma, from.link, to.type);
  features.add(from.head.lemma, link, Math.min(rank, 2), isLast);

  features.add(source, alike);
  features.add(from.type, to.type, alike, Number(from.link === to.link));
  features.add(link, Number(previous?.link === phrases[target - 1].link), alike, Math.min(distance, 3));
  features.add(link, from.length, to.length);

  features.add(link, to.type, above?.type ?? 0, above ? distanceBin(heads[target] - target) : 0);
  features.add(link, passed?.outline ?? 0);
  features.add(link, passed?.outline ?? 0, goal);
  features.add(from.link, passed?.head.lemma ?? 0);
  features.add(link, phrases[index + 1].outline, to.type, Math.min(rank, 2));
  features.add(link, previous?.outline ?? 0, Math.min(rank, 2), isLast);
  features.add(link, previous?.link ?? 0, goal);
  features.add(link, siblings.at(-1) ?? 0, to.type);
  features.add(link, Math.min(siblings.length, 3), isLast);
  features.addEach(siblings, from.link);
}

/** The features of an arc as a coordination. */
export function describeKind(features: Features, from: Traits, to: Traits, distance: number): void {
  const alike = likeness(from, to);
  features.clear();
  features.add(from.outline);
  features.add(from.link, to.type);
  features.add(from.outline, to.outline);
  features.add(from.outline, to.type, distanceBin(distance));
  features.add(from.outline, alike);
  features.add(from.type, to.type, alike, Number(from.link === to.link));
  features.add(from.punctuation, from.last.category, from.type, to.type);
  features.add(from.head.pos, from.link, to.head.pos);
  features.add(from.head.lemma, from.link);
  features.add(from.link, to.head.lemma);
  features.add(from.tail, from.type);
  features.add(from.link, to.tail, to.type);
}
