import type { CorpusDocument, Link, Mention } from './document.ts';
import { byPosition, overlaps, sameSpan, textOf, type Span } from './span.ts';

// Corrections to names. Two promises hold throughout: a judgement lasts as long as both of its entities
// do, and no correction turns a pair that nobody has looked at into a "no".

export function markName(doc: CorpusDocument, span: Span, type: string): CorpusDocument {
  if (span.start < 0 || span.start >= span.end || span.end > doc.text.length) return doc;
  const { mentions = [] } = doc;
  const exact = mentions.find((mention) => sameSpan(mention, span));
  const covered = exact ? [exact] : mentions.filter((mention) => overlaps(mention, span));
  const old = covered.find((mention) => mention.type === type) ?? covered.at(0);
  const others = mentions.filter((mention) => !covered.includes(mention));

  const name = textOf(doc.text, span);
  const namesake = others.find((other) => other.type === type && textOf(doc.text, other) === name);
  const staysInEntity =
    old?.type === type && (!namesake || others.some(({ entity }) => entity === old.entity));
  const marked: Mention = {
    id: old?.id ?? unusedNumber(doc, span, 'id'),
    start: span.start,
    end: span.end,
    type,
    entity: staysInEntity ? old.entity : (namesake?.entity ?? unusedNumber(doc, span, 'entity')),
  };

  const absorbed = covered.filter((mention) => mention !== old);
  const rest = withoutMentions(doc, absorbed, (lost) => (lost.type === type ? marked : undefined));
  const seen = old && old.type !== type ? unseeEntities(rest, [old]) : rest;
  return { ...seen, mentions: [...others, marked].sort(byPosition) };
}

export function removeMentions(doc: CorpusDocument, ids: readonly number[]): CorpusDocument {
  return withoutMentions(doc, mentionsWithIds(doc, ids));
}

export function mergeEntities(doc: CorpusDocument, mention: number, into: number): CorpusDocument {
  const [source, target] = [mention, into].map((id) => mentionsWithIds(doc, [id]).at(0));
  if (!source || !target || source.entity === target.entity) return doc;
  const { entity, type } = target;
  const seen = source.type === type ? doc : unseeEntities(doc, [source]);
  const joined = (other: Mention) =>
    other.entity === source.entity ? corrected(other, { entity, type }) : other;
  return { ...seen, mentions: doc.mentions?.map(joined) };
}

export function splitEntity(doc: CorpusDocument, ids: readonly number[]): CorpusDocument {
  const leaving = mentionsWithIds(doc, ids);
  if (leaving.length === 0) return doc;
  const entity = unusedNumber(doc, leaving[0], 'entity');
  const parted = (mention: Mention) => (leaving.includes(mention) ? corrected(mention, { entity }) : mention);
  return { ...unseeEntities(doc, leaving), mentions: doc.mentions?.map(parted) };
}

function mentionsWithIds(doc: CorpusDocument, ids: readonly number[]): Mention[] {
  const wanted = new Set(ids);
  return doc.mentions?.filter(({ id }) => wanted.has(id)) ?? [];
}

function corrected({ tagged: _tagged, ...mention }: Mention, change: Partial<Mention>): Mention {
  return { ...mention, ...change };
}

/** Counted from the span, so that two tabs never give one number to different names. */
function unusedNumber(doc: CorpusDocument, span: Span, field: 'id' | 'entity'): number {
  const used = new Set(doc.mentions?.map((mention) => mention[field]));
  let number = doc.text.length + span.start;
  while (used.has(number)) number++;
  return number;
}

/** A lost mention's links pass to the nearest mention left of its entity, or else to its `successor`. */
function withoutMentions(
  doc: CorpusDocument,
  lost: readonly Mention[],
  successor?: (lost: Mention) => Mention | undefined,
): CorpusDocument {
  if (lost.length === 0) return doc;
  const lostById = new Map(lost.map((mention) => [mention.id, mention]));
  const mentions = doc.mentions?.filter(({ id }) => !lostById.has(id)) ?? [];

  function heirOf(id: number): number | undefined {
    const mention = lostById.get(id);
    return mention ? (nearestOfEntity(mentions, mention) ?? successor?.(mention))?.id : id;
  }
  function relinked<Item extends Link>(link: Item): Item[] {
    const [from, to] = [heirOf(link.from), heirOf(link.to)];
    if (from === undefined || to === undefined || from === to) return [];
    return [from === link.from && to === link.to ? link : { ...link, from, to }];
  }

  return {
    ...unsee(doc, lost),
    mentions,
    judgements: doc.judgements.flatMap(relinked),
    ...(doc.suggestions && { suggestions: doc.suggestions.flatMap(relinked) }),
  };
}

function nearestOfEntity(mentions: readonly Mention[], to: Mention): Mention | undefined {
  const distance = (mention: Mention) => Math.abs(mention.start - to.start);
  return mentions
    .filter(({ entity }) => entity === to.entity)
    .sort((a, b) => distance(a) - distance(b))
    .at(0);
}

/** Takes the entities of these mentions out of what "done" covers, so that their pairs are open again. */
function unseeEntities(doc: CorpusDocument, changed: readonly Mention[]): CorpusDocument {
  const entities = new Set(changed.map(({ entity }) => entity));
  return unsee(doc, doc.mentions?.filter(({ entity }) => entities.has(entity)) ?? []);
}

function unsee(doc: CorpusDocument, mentions: readonly Mention[]): CorpusDocument {
  const ids = new Set(mentions.map(({ id }) => id));
  const completions = doc.completions.map((done) => {
    const seen = done.mentions.filter((id) => !ids.has(id));
    return seen.length === done.mentions.length ? done : { ...done, mentions: seen };
  });
  return { ...doc, completions };
}
