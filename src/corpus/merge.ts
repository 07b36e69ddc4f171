import { dequal } from 'dequal';
import type { Authored, Completion, CorpusDocument, Judgement, Link } from './document.ts';
import { applyEdits } from './edit.ts';
import { hasTypePair } from './entity-types.ts';
import { pairKey } from './labels.ts';
import { mergeMentions, type Counterparts } from './merge-mentions.ts';

/**
 * Adds the work in another copy of the same text. No annotator's labels ever replace another's; of one
 * annotator's two words on a pair, the later stands, so files can be merged twice and in any order.
 * Untouched lists and items keep their identity, and `stored` itself is returned if nothing is new.
 */
export function mergeDocuments(stored: CorpusDocument, incoming: CorpusDocument): CorpusDocument {
  const { doc, counterparts } = mergeMentions(stored, incoming);
  const theirs = {
    ...doc,
    judgements: relinked(incoming.judgements, counterparts),
    completions: completionsFor(doc, incoming, counterparts),
  };
  const labelled = theirs.completions.reduce(withCompletion, withJudgements(doc, theirs));
  return withAnalysis(labelled, incoming, counterparts);
}

function relinked<Item extends Link>(links: readonly Item[], counterparts: Counterparts): Item[] {
  return links.flatMap((link) => {
    const [from, to] = [counterparts.get(link.from), counterparts.get(link.to)];
    return from === undefined || to === undefined ? [] : [{ ...link, from, to }];
  });
}

/**
 * Where the colleague related one entity that is several here, "done" does not cover its parts: it would
 * say "no" for those that the relation is not recorded at.
 */
function completionsFor(doc: CorpusDocument, incoming: CorpusDocument, counterparts: Counterparts) {
  const ourEntity = new Map(doc.mentions?.map(({ id, entity }) => [id, entity]));
  const theirEntity = new Map(incoming.mentions?.map(({ id, entity }) => [id, entity]));
  const parts = new Map<number | undefined, Set<number | undefined>>();
  for (const [theirs, ours] of counterparts) {
    const entity = theirEntity.get(theirs);
    parts.set(entity, (parts.get(entity) ?? new Set()).add(ourEntity.get(ours)));
  }
  const related = incoming.judgements
    .filter(({ verdict }) => verdict !== 'unrelated')
    .flatMap(({ from, to }) => [theirEntity.get(from), theirEntity.get(to)]);
  const divided = new Set(related.filter((entity) => (parts.get(entity)?.size ?? 0) > 1));
  return incoming.completions.map((done) => ({
    ...done,
    mentions: done.mentions
      .filter((id) => !divided.has(theirEntity.get(id)))
      .flatMap((id) => counterparts.get(id) ?? []),
  }));
}

/** A file may give no times. Its labels then update others without a time, and yield to any with one. */
function isLater(theirs: readonly Authored[], ours: readonly Authored[]): boolean {
  const latest = (items: readonly Authored[]) => items.reduce((most, { at = 0 }) => Math.max(most, at), -1);
  return latest(theirs) > latest(ours) || (latest(theirs) === 0 && latest(ours) === 0);
}

/** What a document's annotators said about each pair of entities. */
function statementsIn({ mentions = [], judgements, completions }: CorpusDocument) {
  const byId = new Map(mentions.map((mention) => [mention.id, mention]));
  const entityOf = (id: number) => byId.get(id)?.entity ?? -1;
  const keyOf = ({ annotator, from, to }: Judgement) =>
    `${pairKey(entityOf(from), entityOf(to))} ${annotator}`;
  const judged = Map.groupBy(judgements, keyOf);
  const seen = new Map(completions.map((done) => [done, new Set(done.mentions.map(entityOf))]));
  const covers = (done: Completion, { annotator, from, to }: Judgement) =>
    done.annotator === annotator &&
    [from, to].every((id) => seen.get(done)?.has(entityOf(id))) &&
    hasTypePair(done.typePairs, byId.get(from)?.type ?? '', byId.get(to)?.type ?? '');

  return {
    judged,
    /** This annotator's judgements on the same pair or, without any, the "done" that implies one. */
    on: (judgement: Judgement): Authored[] =>
      judged.get(keyOf(judgement)) ?? completions.filter((done) => covers(done, judgement)),
  };
}

function withJudgements(doc: CorpusDocument, incoming: CorpusDocument): CorpusDocument {
  const [ours, theirs] = [statementsIn(doc), statementsIn(incoming)];
  const replaced = new Set<Judgement>();
  const added: Judgement[] = [];
  for (const [key, [subject]] of new Map([...ours.judged, ...theirs.judged])) {
    const [before = [], after = []] = [ours.judged.get(key), theirs.judged.get(key)];
    if (dequal(before, after) || !isLater(theirs.on(subject), ours.on(subject))) continue;
    for (const judgement of before) replaced.add(judgement);
    for (const judgement of after) added.push(judgement);
  }
  if (replaced.size + added.length === 0) return doc;
  return { ...doc, judgements: [...doc.judgements.filter((kept) => !replaced.has(kept)), ...added] };
}

function withCompletion(doc: CorpusDocument, completion: Completion): CorpusDocument {
  const earlier = doc.completions.filter(
    ({ annotator, typePairs }) =>
      annotator === completion.annotator &&
      completion.typePairs.every(([a, b]) => hasTypePair(typePairs, a, b)),
  );
  const isKnown = earlier.some((done) => dequal(done, completion));
  if (isKnown || !isLater([completion], earlier)) return doc;
  return applyEdits(doc, [{ kind: 'complete', completion }]);
}

/** The rest of a document has no author, so it only fills what the stored copy leaves open. */
function withAnalysis(doc: CorpusDocument, incoming: CorpusDocument, counterparts: Counterparts) {
  const { sentences, phrases } = doc.sentences || doc.phrases ? { sentences: [], phrases: [] } : incoming;
  const additions = {
    sentences,
    phrases,
    suggestions: doc.suggestions?.length ? [] : relinked(incoming.suggestions ?? [], counterparts),
    corrections: extended(doc.corrections, incoming.corrections, ({ start }) => String(start)),
    zeros: extended(doc.zeros, incoming.zeros, (zero) => `${zero.start} ${zero.end} ${zero.case}`),
  };
  const filled = Object.entries(additions).filter(([, list]) => list?.length);
  return filled.length === 0 ? doc : { ...doc, ...Object.fromEntries(filled) };
}

/** Undefined if `theirs` adds nothing. */
function extended<Item>(ours: Item[] = [], theirs: Item[] = [], keyOf: (item: Item) => string) {
  const known = new Set(ours.map(keyOf));
  const added = theirs.filter((item) => !known.has(keyOf(item)));
  return added.length > 0 ? [...ours, ...added] : undefined;
}
