import { indexAt } from '../corpus/span.ts';
import type { Analysis, NamedEntity } from '../language/analysis.ts';
import type { Pair } from '../relations/explanation.ts';
import { anaphorsOf } from '../relations/reading/anaphors.ts';

/** Why a pair is hard. The first two are the paper's (section 3.3). Runs store the index: only append. */
export const CAUSES = ['parallel', 'anaphora', 'far', 'other'] as const;
export type Cause = (typeof CAUSES)[number];

/** A pair is far when at least this many sentence boundaries lie between its names. */
export const FAR_SENTENCES = 3;

/**
 * Names the likely cause of an error on a pair, from the text alone:
 * - `parallel`: the names share a sentence that holds another entity of each one's type, or in which one
 *   is coordinated with another of its type;
 * - `anaphora`: a phrase such as 首相 or 彼女 stands for the antecedent in the later sentence of the following name.
 */
export function causesOf(analysis: Analysis): (pair: Pair) => Cause {
  const { mentions, phrases, sentences } = analysis;
  const names = sentences.map((): NamedEntity[] => []);
  for (const mention of mentions) names[mention.sentence].push(mention);
  const referents = sentences.map(() => new Set<number>());
  for (const { start, referent } of anaphorsOf(analysis))
    referents[indexAt(sentences, start)]?.add(referent.entity);

  const peersOf = (name: NamedEntity, partner: NamedEntity) =>
    names[name.sentence].filter(
      ({ type, entity }) => type === name.type && entity !== name.entity && entity !== partner.entity,
    );
  const leadsTo = (from: NamedEntity, to: NamedEntity) =>
    phrases[from.phrase].kind === 'P' && phrases[from.phrase].head === to.phrase;
  const isCoordinated = (name: NamedEntity, peers: NamedEntity[]) =>
    peers.some((peer) => leadsTo(name, peer) || leadsTo(peer, name));

  function isParallel({ antecedent, following }: Pair): boolean {
    const [first, second] = [peersOf(antecedent, following), peersOf(following, antecedent)];
    if (first.length > 0 && second.length > 0) return true;
    return isCoordinated(antecedent, first) || isCoordinated(following, second);
  }

  return (pair) => {
    const { antecedent, following } = pair;
    const apart = following.sentence - antecedent.sentence;
    if (apart === 0) return isParallel(pair) ? 'parallel' : 'other';
    if (referents[following.sentence].has(antecedent.entity)) return 'anaphora';
    return apart >= FAR_SENTENCES ? 'far' : 'other';
  };
}
