import type { CorpusDocument, Judgement, Mention, Verdict } from './document.ts';
import { hasTypePair } from './entity-types.ts';

/** The annotator name under which settled disagreements are kept, beside the originals. */
export const ADJUDICATED = '(adjudicated)';

/** The annotator name of the labels that ship with the product. */
export const MODEL_LABELLED = '(model-labelled)';

/** One key for two ids in either order. */
export const pairKey = (a: number, b: number): string => (a < b ? `${a}-${b}` : `${b}-${a}`);

export interface Labels {
  /** The judgements on the entities of these two mentions. */
  judgementsOn(a: Mention, b: Mention): readonly Judgement[];
  /** The verdict on their entities, with the "no" that being done implies; undefined if not judged. */
  verdictOn(a: Mention, b: Mention): Verdict | undefined;
  /**
   * The class of this mention pair, for training and counting. Undefined leaves it out: it is unsure,
   * not judged, holds a mention added since the document was done, or is a spare pair of two entities
   * whose relation is recorded at other mentions.
   */
  classOf(a: Mention, b: Mention): boolean | undefined;
}

/**
 * Reads one annotator's labels, or everyone's together. Together, an adjudicated verdict wins, a
 * person's outranks a model-labelled one, and a pair on which annotators differ is unsure.
 */
export function labelsOf(doc: CorpusDocument, annotator?: string): Labels {
  const counts = (item: { annotator: string }) => annotator === undefined || item.annotator === annotator;
  const entityOf = new Map(doc.mentions?.map(({ id, entity }) => [id, entity]));

  const judged = Map.groupBy(doc.judgements.filter(counts), ({ from, to }) => {
    const [first, second] = [entityOf.get(from), entityOf.get(to)];
    return first === undefined || second === undefined ? undefined : pairKey(first, second);
  });
  const verdictsOf = new Map(
    Array.from(judged, ([key, judgements]) => [key, verdictsByAnnotator(judgements)]),
  );
  const relatedMentions = new Set(
    doc.judgements
      .filter((judgement) => counts(judgement) && judgement.verdict === 'related')
      .map(({ from, to }) => pairKey(from, to)),
  );
  const completions = doc.completions.filter(counts).map((completion) => ({
    ...completion,
    seenMentions: new Set(completion.mentions),
    seen: new Set(completion.mentions.map((id) => entityOf.get(id))),
  }));

  const judgementsOn = (a: Mention, b: Mention) => judged.get(pairKey(a.entity, b.entity)) ?? [];

  function verdictOn(a: Mention, b: Mention): Verdict | undefined {
    const verdicts = new Map(verdictsOf.get(pairKey(a.entity, b.entity)));
    for (const done of completions) {
      const covered =
        done.seen.has(a.entity) && done.seen.has(b.entity) && hasTypePair(done.typePairs, a.type, b.type);
      if (covered && !verdicts.has(done.annotator)) verdicts.set(done.annotator, 'unrelated');
    }
    if (verdicts.size > 1) verdicts.delete(MODEL_LABELLED);
    const distinct = [...new Set(verdicts.values())];
    return verdicts.get(ADJUDICATED) ?? (distinct.length > 1 ? 'unsure' : distinct.at(0));
  }

  const wasLookedAt = (a: Mention, b: Mention) =>
    completions.some(({ seenMentions }) => seenMentions.has(a.id) && seenMentions.has(b.id)) ||
    judgementsOn(a, b).length > 0;

  function classOf(a: Mention, b: Mention): boolean | undefined {
    const verdict = verdictOn(a, b);
    if (verdict === 'unrelated') return wasLookedAt(a, b) ? false : undefined;
    return (verdict === 'related' && relatedMentions.has(pairKey(a.id, b.id))) || undefined;
  }

  return { judgementsOn, verdictOn, classOf };
}

/** Two entities are related when any pair of their mentions is. */
function verdictsByAnnotator(judgements: Judgement[]): Map<string, Verdict> {
  const verdicts = new Map<string, Verdict>();
  for (const { annotator, verdict } of judgements) {
    if (verdicts.get(annotator) !== 'related') verdicts.set(annotator, verdict);
  }
  return verdicts;
}
