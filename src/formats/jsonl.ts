import * as z from 'zod';
import type { AnnotatedText, Judgement, Link, Suggestion, Verdict } from '../corpus/document.ts';
import type { Span } from '../corpus/span.ts';
import { agreedJudgements, doneTypePairs } from './agreed.ts';
import { IMPORTED, judgementOf, numberIds, type Draft } from './draft.ts';
import { integer, validate } from './json.ts';
import { UNQUOTED_UNITS } from './offset-units.ts';
import type { ImportedDocument } from './settle.ts';

// doccano's JSONL, and Yukari's, which is doccano's with more keys. docs/formats.md lists them.

const id = z.union([z.number(), z.string()]);
const span = z.object({ start_offset: integer, end_offset: integer });
const relation = z.object({
  from_id: id,
  to_id: id,
  type: z.string().nullish(),
  trigger: span.nullish(),
  score: z.number().nullish(),
  note: z.string().nullish(),
});
const spanTriples = z.array(z.tuple([integer, integer, z.string()]));

const record = z.object({
  id: id.nullish(),
  title: z.string().nullish().catch(undefined),
  text: z.string(),
  entities: z.array(span.extend({ id: id.nullish(), label: z.string(), cluster: id.nullish() })).nullish(),
  relations: z.array(relation).nullish(),
  unrelated: z.array(relation).nullish(),
  unsure: z.array(relation).nullish(),
  annotator: z.string().nullish().catch(undefined),
  done: z
    .array(z.tuple([z.string(), z.string()]))
    .nullish()
    .catch(undefined),
  sentences: z.array(span).nullish(),
  phrases: z.array(span.extend({ head: integer, kind: z.enum(['D', 'P', 'A', 'I']).default('D') })).nullish(),
  zeros: z
    .array(span.extend({ case: z.string().default('ga'), antecedents: z.array(span).default([]) }))
    .nullish(),
});
type JsonlRecord = z.infer<typeof record>;

const spanOf = (item: z.infer<typeof span>): Span => ({ start: item.start_offset, end: item.end_offset });
const offsetsOf = ({ start, end }: Span) => ({ start_offset: start, end_offset: end });

/** Older doccano puts the text under `data`, and a project without relations writes spans as triples. */
function modernize(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const given = withKnownKeys(value);
  const key = ['entities', 'label', 'labels'].find((name) => Array.isArray(given[name])) ?? 'entities';
  const list = given[key];
  // Under `label`, a classification project has a list of strings.
  const isTriples = Array.isArray(list) && (list.length === 0 || Array.isArray(list[0]));
  const triples = isTriples ? validate(z.record(z.string(), spanTriples), { [key]: list })[key] : undefined;
  const spans = triples?.map(([start, end, label]) => ({ ...offsetsOf({ start, end }), label }));
  return { ...given, text: given.text ?? given.data, entities: spans ?? given.entities };
}

/** Unknown keys are passed over, so "Entities" would otherwise lose its names without a word. */
function withKnownKeys(value: object): Record<string, unknown> {
  const lowered = Object.entries(value).map(([key, item]): [string, unknown] => [key.toLowerCase(), item]);
  const lists = lowered.filter(([key, item]) => key === 'text' || Array.isArray(item));
  return { ...Object.fromEntries(lists), ...value };
}

export function readJsonlRecord(value: unknown, fallbackTitle: string): Draft {
  const given = validate(record, modernize(value));
  const { text, entities, sentences, phrases, zeros, done } = given;
  const numberOf = numberIds(entities?.map((entity, index) => entity.id ?? index) ?? []);
  const clusters = new Set(entities?.flatMap(({ cluster }) => cluster ?? []));
  const entityOf = numberIds([...clusters]);
  const isOurs = clusters.size > 0 || Boolean(sentences ?? phrases ?? zeros ?? done);
  return {
    format: 'jsonl',
    id: given.id ?? undefined,
    title: given.title ?? String(given.id ?? fallbackTitle),
    text,
    units: isOurs ? undefined : UNQUOTED_UNITS,
    mentions: entities?.map((entity, index) => ({
      id: numberOf(entity.id ?? index),
      ...spanOf(entity),
      type: entity.label,
      entity: entity.cluster === null || entity.cluster === undefined ? undefined : entityOf(entity.cluster),
    })),
    sentences: sentences?.map(spanOf),
    phrases: phrases?.map((phrase) => ({ ...spanOf(phrase), head: phrase.head, kind: phrase.kind })),
    zeros: zeros?.map((zero) => ({
      ...spanOf(zero),
      case: zero.case,
      antecedents: zero.antecedents.map(spanOf),
    })),
    done: done ?? undefined,
    ...readRelations(given, numberOf),
  };
}

function readRelations(given: JsonlRecord, numberOf: (id: string | number) => number) {
  const annotator = given.annotator ?? IMPORTED;
  const judgements: Judgement[] = [];
  const suggestions: Suggestion[] = [];

  function add({ from_id, to_id, type, trigger, score, note }: z.infer<typeof relation>, verdict?: Verdict) {
    const ends = { from: numberOf(from_id), to: numberOf(to_id), ...(trigger && { word: spanOf(trigger) }) };
    const judgement = judgementOf({ ...ends, type: type ?? undefined }, annotator);
    if (typeof score !== 'number')
      judgements.push({ ...judgement, ...(verdict && { verdict }), ...(note && { note }) });
    else suggestions.push({ ...ends, ...(judgement.type && { type: judgement.type }), score });
  }
  given.relations?.forEach((item) => add(item));
  given.unrelated?.forEach((item) => add(item, 'unrelated'));
  given.unsure?.forEach((item) => add(item, 'unsure'));

  const isLabelled = given.done ?? (given.relations && (judgements.length > 0 || suggestions.length === 0));
  return { judgements, suggestions, annotators: isLabelled ? [annotator] : [] };
}

/** What a line holds: a stored document, or an analysis with the relations that a detector found. */
export interface JsonlContent
  extends Pick<ImportedDocument, 'title' | 'given'>, Omit<AnnotatedText, 'zeros'> {
  relations?: (Link & { score?: number; note?: string })[];
  zeros?: (Span & { case: string; antecedents: Span[]; ranking?: Span[] })[];
}

/** The object to write as one line. Absent parts are left out by `JSON.stringify`. */
export function jsonlRecord({
  given,
  title,
  text,
  sentences,
  mentions,
  relations,
  phrases,
  zeros,
}: JsonlContent) {
  const documentId = given?.id ?? title;
  return {
    id: documentId,
    title: String(documentId) === title ? undefined : title,
    text,
    sentences: sentences?.map(offsetsOf),
    entities: mentions?.map((mention) => ({
      id: mention.id,
      label: given?.labels.get(mention.id) ?? mention.type,
      ...offsetsOf(mention),
      cluster: mention.entity,
    })),
    relations: relations?.map(relationRecord),
    phrases: phrases?.map(({ start, end, head, kind }) => ({
      start_offset: start,
      end_offset: end,
      head,
      kind,
    })),
    zeros: zeros?.map((zero) => ({
      ...offsetsOf(zero),
      case: zero.case,
      antecedents: zero.antecedents.map(offsetsOf),
      ranking: zero.ranking?.map(offsetsOf),
    })),
  };
}

function relationRecord(link: Link & { score?: number; note?: string }, index: number) {
  const { from, to, type = 'related', word, score, note } = link;
  return { id: index, from_id: from, to_id: to, type, trigger: word && offsetsOf(word), score, note };
}

export function writeJsonlLine(doc: ImportedDocument): string {
  const { related, unrelated, unsure } = agreedJudgements(doc);
  const annotators = new Set([...doc.judgements, ...doc.completions].map(({ annotator }) => annotator));

  const verdictRecords = (judgements: Judgement[], type: Verdict) =>
    judgements.length > 0
      ? judgements.map((link, index) => relationRecord({ type, ...link }, index))
      : undefined;
  const line = {
    ...jsonlRecord({
      ...doc,
      relations: doc.mentions && [...related, ...(doc.suggestions ?? [])],
    }),
    unrelated: verdictRecords(unrelated, 'unrelated'),
    unsure: verdictRecords(unsure, 'unsure'),
    annotator: annotators.size === 1 && !annotators.has(IMPORTED) ? [...annotators][0] : undefined,
    done: doc.mentions && doneTypePairs(doc),
  };
  return `${JSON.stringify(line)}\n`;
}

/** Only the keys that doccano reads; it would carry others along, stale, through its own exports. */
export function writeDoccanoLine(doc: ImportedDocument): string {
  const { title, text, mentions = [] } = doc;
  const entities = mentions.map((mention) => ({
    id: mention.id,
    label: mention.type,
    ...offsetsOf(mention),
  }));
  const relations = agreedJudgements(doc).related.map(({ from, to, type }, index) =>
    relationRecord({ from, to, type }, index),
  );
  return `${JSON.stringify({ title, text, entities, relations })}\n`;
}
