import type { CorpusDocument, Judgement, Verdict } from '../corpus/document.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import { ADJUDICATED, labelsOf, pairKey } from '../corpus/labels.ts';

/** One set of labels for a format that knows no annotators: each pair under the verdict of all together. */
export function agreedJudgements(doc: CorpusDocument): Record<Verdict, Judgement[]> {
  const labels = labelsOf(doc);
  const mentions = new Map(doc.mentions?.map((mention) => [mention.id, mention]));
  const agreed: Record<Verdict, Judgement[]> = { related: [], unrelated: [], unsure: [] };
  const speakers = new Map<string, string>();
  const adjudicatedFirst = (judgement: Judgement) => (judgement.annotator === ADJUDICATED ? 0 : 1);
  for (const judgement of doc.judgements.toSorted((a, b) => adjudicatedFirst(a) - adjudicatedFirst(b))) {
    const [from, to] = [mentions.get(judgement.from), mentions.get(judgement.to)];
    const verdict = from && to && labels.verdictOn(from, to);
    if (!verdict || (verdict !== 'unsure' && verdict !== judgement.verdict)) continue;
    // One annotator speaks for each pair of entities, with all the types and directions that they gave it.
    const key = pairKey(from.entity, to.entity);
    if (!speakers.has(key)) speakers.set(key, judgement.annotator);
    if (speakers.get(key) === judgement.annotator) agreed[verdict].push(judgement);
  }
  return agreed;
}

/** The type pairs for which someone is done with all of the document's present entities. */
export function doneTypePairs({ mentions = [], completions }: CorpusDocument): TypePair[] {
  const pairs = new Map<string, TypePair>();
  for (const completion of completions) {
    const seenIds = new Set(completion.mentions);
    const seen = new Set(mentions.filter(({ id }) => seenIds.has(id)).map(({ entity }) => entity));
    const unseenTypes = new Set(mentions.filter(({ entity }) => !seen.has(entity)).map(({ type }) => type));
    for (const pair of completion.typePairs) {
      if (!pair.some((type) => unseenTypes.has(type))) pairs.set(pair.toSorted().join('\n'), pair);
    }
  }
  return [...pairs.values()];
}
