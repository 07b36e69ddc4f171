import type { CorpusDocument, Mention } from './document.ts';
import { mergeEntities, removeMentions, splitEntity } from './mention-edits.ts';
import { byPosition, overlaps, sameSpan } from './span.ts';

// Two people's names for one text. Ids mean nothing between copies, so mentions are matched by span. A
// person's correction outranks the tagger, and between two people the stored copy stands.

/** By the id of an incoming mention, the id that it has in the stored document. */
export type Counterparts = ReadonlyMap<number, number>;

export function mergeMentions(
  stored: CorpusDocument,
  incoming: CorpusDocument,
): { doc: CorpusDocument; counterparts: Counterparts } {
  const theirs = incoming.mentions ?? [];
  if (!stored.mentions) {
    const doc = incoming.mentions ? { ...stored, mentions: theirs } : stored;
    return { doc, counterparts: new Map(theirs.map(({ id }) => [id, id])) };
  }
  const matches = match(stored.mentions, theirs);
  const corrected = resize(regroup(dropDeleted(stored, theirs, matches), matches), matches);
  return addNew(corrected, incoming, matches);
}

/** From each incoming mention to the stored one that it is. */
type Matches = ReadonlyMap<Mention, Mention>;

/** A name has the same type in both, and the same span or, if one of the two resized it, part of it. */
function match(ours: readonly Mention[], theirs: readonly Mention[]): Matches {
  const keyOf = ({ start, end, type }: Mention) => `${start} ${end} ${type}`;
  const exact = new Map(ours.map((mention) => [keyOf(mention), mention]));
  const theirKeys = new Set(theirs.map(keyOf));
  const spare = ours.filter((mention) => !theirKeys.has(keyOf(mention)));

  function takeOverlapping(mention: Mention): Mention | undefined {
    const index = spare.findIndex((other) => other.type === mention.type && overlaps(other, mention));
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  }

  const matches = new Map<Mention, Mention>();
  for (const mention of theirs) {
    const found = exact.get(keyOf(mention)) ?? takeOverlapping(mention);
    if (found) matches.set(mention, found);
  }
  return matches;
}

const isCorrection = ([theirs, ours]: [Mention, Mention]) => ours.tagged && !theirs.tagged;

/** Whether a mention that the other copy lacks is one that its owner took away from the tagger's. */
function disposableIn({ judgements }: CorpusDocument): (mention: Mention) => boolean {
  const judged = new Set(judgements.flatMap(({ from, to }) => [from, to]));
  return ({ id, tagged }) => tagged === true && !judged.has(id);
}

function dropDeleted(doc: CorpusDocument, theirs: readonly Mention[], matches: Matches): CorpusDocument {
  // Names that never came from the tagger say nothing about its mistakes.
  if (!theirs.some(({ tagged }) => tagged)) return doc;
  const matched = new Set(matches.values());
  const deleted = doc.mentions?.filter((mention) => !matched.has(mention)).filter(disposableIn(doc)) ?? [];
  return removeMentions(
    doc,
    deleted.map(({ id }) => id),
  );
}

/** Follows the colleague's merges and splits of the tagger's entities. */
function regroup(stored: CorpusDocument, matches: Matches): CorpusDocument {
  const all = [...matches];
  const regrouped = new Set(all.filter(isCorrection).map(([theirs]) => theirs.entity));
  let doc = stored;
  for (const entity of regrouped) {
    const members = all.filter(([theirs]) => theirs.entity === entity);
    const moving = members.filter(isCorrection).map(([, ours]) => ours.id);
    const [, anchor] = members.find((member) => !isCorrection(member)) ?? members[0];
    const entityOf = new Map(doc.mentions?.map((mention) => [mention.id, mention.entity]));
    const strangers = all.filter(([theirs]) => theirs.entity !== entity);
    const shared = new Set(strangers.map(([, ours]) => entityOf.get(ours.id)));
    const isAway = (id: number) => moving.includes(anchor.id) || entityOf.get(id) !== entityOf.get(anchor.id);
    doc = splitEntity(
      doc,
      moving.filter((id) => isAway(id) && shared.has(entityOf.get(id))),
    );
    for (const id of moving) doc = mergeEntities(doc, id, anchor.id);
  }
  return doc;
}

function resize(doc: CorpusDocument, matches: Matches): CorpusDocument {
  const resized = [...matches].filter(isCorrection).filter(([theirs, ours]) => !sameSpan(theirs, ours));
  if (resized.length === 0) return doc;
  const spans = new Map(resized.map(([theirs, ours]) => [ours.id, theirs]));
  const mentions = doc.mentions?.map((mention) => {
    const { id, type, entity } = mention;
    const span = spans.get(id);
    return span ? { id, start: span.start, end: span.end, type, entity } : mention;
  });
  return { ...doc, mentions: mentions?.sort(byPosition) };
}

function addNew(doc: CorpusDocument, incoming: CorpusDocument, matches: Matches) {
  const { mentions = [] } = doc;
  const counterparts = new Map([...matches].map(([theirs, ours]) => [theirs.id, ours.id]));
  const entityOf = new Map(mentions.map(({ id, entity }) => [id, entity]));
  const entities = new Map([...matches].map(([theirs, ours]) => [theirs.entity, entityOf.get(ours.id)]));
  let unused = 1 + mentions.reduce((most, { id, entity }) => Math.max(most, id, entity), -1);

  const isDisposable = disposableIn(incoming);
  const added: Mention[] = [];
  for (const mention of incoming.mentions ?? []) {
    if (matches.has(mention) || isDisposable(mention)) continue;
    const id = unused++;
    const entity = entities.get(mention.entity) ?? id;
    entities.set(mention.entity, entity);
    counterparts.set(mention.id, id);
    added.push({ ...mention, id, entity });
  }
  if (added.length === 0) return { doc, counterparts };
  return { doc: { ...doc, mentions: [...mentions, ...added].sort(byPosition) }, counterparts };
}
