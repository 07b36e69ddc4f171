import * as z from 'zod';
import type { Judgement, Link } from '../corpus/document.ts';
import { InputError } from '../corpus/input-error.ts';
import { Coreference, isCoreference } from './coreference.ts';
import { IMPORTED, judgementOf, missingEntity, type Draft, type DraftMention } from './draft.ts';
import { integer, validate } from './json.ts';
import { QUOTED_UNITS } from './offset-units.ts';
import type { Omission } from './omissions.ts';

const id = z.union([z.string(), z.number()]);
const spanValue = z.object({
  start: integer,
  end: integer,
  text: z.string().nullish(),
  labels: z.array(z.string()),
});
const result = z.object({
  type: z.string(),
  id: id.nullish(),
  to_name: z.string().nullish(),
  value: z.unknown().optional(),
  from_id: id.nullish(),
  to_id: id.nullish(),
  direction: z.string().nullish(),
  labels: z.array(z.string()).nullish(),
});
const annotations = z.array(
  z.object({
    result: z.array(result).default([]),
    was_cancelled: z.boolean().nullish(),
    completed_by: z.union([id, z.object({ id: id.nullish(), email: z.string().nullish() })]).nullish(),
    score: z.number().nullish(),
  }),
);
const task = z.object({
  id: id.nullish(),
  data: z.record(z.string(), z.unknown()),
  annotations: annotations.nullish(),
  completions: annotations.nullish(),
  // Some exports list only the ids of the predictions.
  predictions: annotations.nullish().catch(undefined),
});
type Annotation = z.infer<typeof annotations>[number];
type SpanValue = z.infer<typeof spanValue>;

export const isLabellingConfig = (text: string): boolean => /^\s*(<\?xml[^>]*>\s*)?<View[\s>]/.test(text);

/** The key of `data` that a labelling config shows as the text. */
export const textKeyOf = (config: string): string | undefined =>
  /<Text\s[^<>]*?value="\$([^"]+)"/.exec(config)?.[1];

export function readLabelStudioTask(value: unknown, fallbackTitle: string, textKey?: string): Draft {
  const given = validate(task, value);
  const human = (given.annotations ?? given.completions ?? []).filter((item) => !item.was_cancelled);
  const predictions = given.predictions ?? [];
  const shownAs = [...human, ...predictions].at(0)?.result.at(0)?.to_name;
  const names = new Names();

  const judgements = human.flatMap((annotation): Judgement[] =>
    names.linksOf(annotation, true).map((link) => judgementOf(link, annotatorOf(annotation))),
  );
  // A model's names count only where no person has marked any.
  const suggestions = predictions.flatMap((prediction) =>
    names
      .linksOf(prediction, human.length === 0)
      .map(({ from, to }) => ({ from, to, score: prediction.score ?? 1 })),
  );
  return {
    format: 'label-studio',
    id: given.id ?? undefined,
    title: typeof given.data.title === 'string' ? given.data.title : String(given.id ?? fallbackTitle),
    text: textIn(given.data, [textKey, 'text', shownAs]),
    units: QUOTED_UNITS,
    mentions: human.length + predictions.length > 0 ? names.mentions() : undefined,
    judgements,
    suggestions,
    annotators: [...new Set(human.map((annotation) => annotatorOf(annotation)))],
    omitted: names.omitted,
  };
}

/** JSON-MIN flattens a task: its data and its list of spans are keys of one object. */
export function readMinimalTask(
  flat: Record<string, unknown>,
  fallbackTitle: string,
  textKey?: string,
): Draft {
  const spans = z.array(spanValue).parse(Object.values(flat).find(isSpanList));
  const results = spans.map((value) => ({ type: 'labels', value }));
  const nested = { id: flat.id, data: flat, annotations: [{ result: results }] };
  return { ...readLabelStudioTask(nested, fallbackTitle, textKey), annotators: [], omitted: ['minimal'] };
}

export const isSpanList = (value: unknown): boolean =>
  Array.isArray(value) &&
  value[0]?.labels !== undefined &&
  value.every((item) => spanValue.safeParse(item).success);

/** The mentions of all of a task's annotations together: two annotators' equal spans are one mention. */
class Names {
  readonly omitted: Omission[] = [];
  readonly #bySpan = new Map<string, DraftMention>();
  readonly #coreference = new Coreference<number>();

  mentions(): DraftMention[] {
    return Array.from(this.#bySpan.values(), (mention) => ({
      ...mention,
      entity: this.#coreference.rootOf(mention.id),
    }));
  }

  linksOf({ result: results }: Annotation, addsNames: boolean): Link[] {
    const ids = new Map<string, number | undefined>();
    for (const item of results) {
      if (item.type === 'labels')
        ids.set(String(item.id), this.#find(validate(spanValue, item.value), addsNames));
      else if (item.type !== 'relation') this.omitted.push('otherResult');
    }
    const known = new Set(results.map((item) => String(item.id)));
    return results.flatMap((item) => {
      if (item.type !== 'relation') return [];
      const ends = [String(item.from_id), String(item.to_id)];
      for (const end of ends) if (!known.has(end)) throw missingEntity(end);
      const [from, to] = (item.direction === 'left' ? ends.toReversed() : ends).map((end) => ids.get(end));
      return from === undefined || to === undefined ? [] : this.#links(from, to, item);
    });
  }

  #find({ start, end, text, labels }: SpanValue, adds: boolean): number | undefined {
    const [type = 'UNLABELLED'] = labels;
    const key = `${start} ${end} ${type}`;
    if (adds && !this.#bySpan.has(key)) {
      this.#bySpan.set(key, { id: this.#bySpan.size, start, end, type, quote: text ?? undefined });
    }
    return this.#bySpan.get(key)?.id;
  }

  #links(from: number, to: number, { labels, direction }: z.infer<typeof result>): Link[] {
    if (!labels?.length) return [{ from, to }];
    if (labels.some(isCoreference)) this.#coreference.join(from, to);
    return labels.flatMap((type) => {
      if (isCoreference(type)) return [];
      const link = { from, to, type };
      return direction === 'bi' && judgementOf(link).type ? [link, { from: to, to: from, type }] : [link];
    });
  }
}

function annotatorOf({ completed_by: user }: Annotation): string {
  const name = typeof user === 'object' ? user?.email || user?.id : user;
  if (typeof name === 'string') return name;
  return typeof name === 'number' ? `user ${name}` : IMPORTED;
}

function textIn(data: Record<string, unknown>, likelyKeys: (string | null | undefined)[]): string {
  const strings = (values: unknown[]) => values.filter((value) => typeof value === 'string');
  const named = strings(likelyKeys.map((key) => (key ? data[key] : undefined)));
  const [longest = ''] = strings(Object.values(data)).sort((a, b) => b.length - a.length);
  const text = named.at(0) ?? longest;
  if (!/^(\w+:\/\/|\/data\/)[!-~]+$/.test(text)) return text;
  throw new InputError({
    en: 'The task holds the address of its text, not the text. Put the text itself in its "data".',
    ja: 'このタスクには本文ではなく本文のURLが入っています。「data」に本文そのものを入れてください。',
  });
}
