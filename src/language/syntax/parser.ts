import type { Phrase } from '../../corpus/document.ts';
import { type Choice, Features, yesOrNo, type WeightTable } from '../chooser.ts';
import { describeArc, describeKind, type PartialParse } from './arc-features.ts';
import type { Traits } from './traits.ts';

/** A bunsetsu's dependency, with `head` counted from the start of its sentence. */
export type Arc = Pick<Phrase, 'head' | 'kind'>;

/** These keep the work for each bunsetsu bounded, however long its sentence. */
const MAX_CANDIDATES = 12;
const MAX_DEPENDENTS = 8;

function startParse(phrases: readonly Traits[]): PartialParse {
  const parse: PartialParse = { phrases, heads: [], dependents: [], commas: [0], topics: [0], depths: [0] };
  phrases.forEach(({ hasComma, isTopic, opens }, index) => {
    parse.heads.push(-1);
    parse.dependents.push([]);
    parse.commas.push(parse.commas[index] + Number(hasComma));
    parse.topics.push(parse.topics[index] + Number(isTopic));
    parse.depths.push(parse.depths[index] + opens);
  });
  return parse;
}

/** Arcs point rightwards and never cross, so a head is the next bunsetsu or one of its ancestors. */
function candidatesOf({ heads }: PartialParse, index: number): number[] {
  const candidates: number[] = [];
  let next = index + 1;
  for (; next > index && candidates.length < MAX_CANDIDATES - 1; next = heads[next]) candidates.push(next);
  if (next > index) candidates.push(heads.length - 1);
  return candidates;
}

function attach({ phrases, heads, dependents }: PartialParse, index: number, head: number): void {
  heads[index] = head;
  if (dependents[head].length < MAX_DEPENDENTS) dependents[head].push(phrases[index].link);
}

/** Chooses each bunsetsu's head, from the end of the sentence backwards. */
export function parse(
  heads: WeightTable,
  kinds: WeightTable,
  features: Features,
  phrases: readonly Traits[],
): Arc[] {
  const state = startParse(phrases);
  const arcs = phrases.map((): Arc => ({ head: -1, kind: 'D' }));
  for (let index = phrases.length - 2; index >= 0; index--) {
    const candidates = candidatesOf(state, index);
    let bestScore = -Infinity;
    let best = 0;
    for (let rank = 0; rank < candidates.length && candidates.length > 1; rank++) {
      describeArc(features, state, index, candidates, rank);
      const score = features.score(heads);
      if (score <= bestScore) continue;
      bestScore = score;
      best = rank;
    }
    const head = candidates[best];
    describeKind(features, phrases[index], phrases[head], head - index);
    arcs[index] = { head, kind: features.score(kinds) > 0 ? 'P' : 'D' };
    attach(state, index, head);
  }
  return arcs;
}

/** The parser's training examples in one sentence. Arcs that it could never draw are left out. */
export function arcChoices(
  phrases: readonly Traits[],
  arcs: readonly Arc[],
): { heads: Choice[]; kinds: Choice[] } {
  const features = new Features();
  const state = startParse(phrases);
  const heads: Choice[] = [];
  const kinds: Choice[] = [];
  for (let index = phrases.length - 2; index >= 0; index--) {
    const { head, kind } = arcs[index];
    const candidates = candidatesOf(state, index);
    const right = candidates.indexOf(head);
    if (right >= 0) {
      const options = candidates.map((_, rank) => {
        describeArc(features, state, index, candidates, rank);
        return features.copy();
      });
      if (options.length > 1) heads.push({ options, right: [right] });
      describeKind(features, phrases[index], phrases[head], head - index);
      kinds.push(yesOrNo(features, kind === 'P'));
    }
    attach(state, index, head > index && head < phrases.length ? head : index + 1);
  }
  return { heads, kinds };
}
