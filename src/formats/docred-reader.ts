import * as z from 'zod';
import { InputError } from '../corpus/input-error.ts';
import { byPosition, indexAt, textOf, type Span } from '../corpus/span.ts';
import { IMPORTED, judgementOf, missingEntity, type Draft, type DraftMention } from './draft.ts';
import { integer, validate } from './json.ts';
import type { Omission } from './omissions.ts';
import { excerpt } from './problems.ts';

const vertex = z.object({
  name: z.string(),
  sent_id: integer,
  pos: z.tuple([integer, integer]),
  type: z.string(),
});
const record = z.object({
  title: z.string().nullish(),
  sents: z.array(z.array(z.string())),
  vertexSet: z.array(z.array(vertex)).nullish(),
  labels: z
    .array(z.object({ h: integer, t: integer, r: z.string(), evidence: z.array(integer).nullish() }))
    .nullish(),
});

/** The content of `rel_info.json`: a name for each Wikidata property. */
export const relationNames = z.record(z.string(), z.string());

type Placed = DraftMention & { sentence: number };

export function readDocRedRecord(value: unknown, fallbackTitle: string, names?: Map<string, string>): Draft {
  const { title, sents, vertexSet, labels } = validate(record, value);
  const { text, tokens } = joinTokens(sents);
  const omitted: Omission[] = [];
  let count = 0;
  const entities = (vertexSet ?? []).map((vertices, entity) =>
    vertices
      .map((item): Placed => {
        const span = spanOf(item, text, tokens[item.sent_id] ?? [], omitted);
        return { ...span, id: count++, type: item.type, entity, sentence: item.sent_id };
      })
      .sort(byPosition),
  );

  const bySentence = entities.map((mentions) => Map.groupBy(mentions, ({ sentence }) => sentence));
  const judgements = (labels ?? []).map(({ h, t, r, evidence }) => {
    const [heads, tails] = [h, t].map((index) => {
      if (!entities[index]?.length) throw missingEntity(index);
      const cited = [...new Set(evidence)].flatMap((sentence) => bySentence[index].get(sentence) ?? []);
      return cited.length > 0 ? cited.sort(byPosition) : entities[index];
    });
    const [from, to] = nearestPair(heads, tails);
    return judgementOf({ from: from.id, to: to.id, type: names?.get(r) ?? r });
  });

  return {
    format: 'docred',
    title: title ?? fallbackTitle,
    text,
    sentences: tokens.flatMap((spans) => sentenceOf(text, spans) ?? []),
    mentions: vertexSet ? entities.flat() : undefined,
    judgements,
    annotators: labels ? [IMPORTED] : [],
    omitted,
  };
}

/** Japanese is joined with nothing, and so is a text whose spaces are tokens. Any other gets spaces. */
function joinTokens(sentences: string[][]): { text: string; tokens: Span[][] } {
  const words = sentences.flat();
  const japanese = words.filter((word) => /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u.test(word));
  const hasSpaces = words.some((word) => /^[ \r\n]+$/.test(word));
  const joiner = hasSpaces || japanese.length * 10 > words.length ? '' : ' ';
  let offset = 0;
  const tokens = sentences.map((sentence) =>
    sentence.map((word) => {
      const start = offset;
      offset += word.length + joiner.length;
      return { start, end: start + word.length };
    }),
  );
  return { text: words.join(joiner), tokens };
}

function sentenceOf(text: string, tokens: Span[]): Span | undefined {
  const words = tokens.filter((token) => textOf(text, token).trim() !== '');
  return words.length > 0 ? { start: words[0].start, end: words[words.length - 1].end } : undefined;
}

/** In JacRED, one mention in fifty ends a token before its name does. */
function spanOf(
  { name, pos: [first, end] }: z.infer<typeof vertex>,
  text: string,
  tokens: Span[],
  omitted: Omission[],
) {
  if (!(first >= 0 && first < end && end <= tokens.length)) {
    throw new InputError({
      en: `The mention "${excerpt(name)}" lies outside its sentence. Correct its "sent_id" or "pos".`,
      ja: `言及「${excerpt(name)}」が文の外にあります。「sent_id」か「pos」を修正してください。`,
    });
  }
  const squeeze = (words: string) => words.replace(/\s/g, '');
  const [given, longer] = tokens
    .slice(end - 1, end + 1)
    .map((last) => ({ start: tokens[first].start, end: last.end }));
  if (squeeze(textOf(text, given)) === squeeze(name)) return given;
  const isShort = longer !== undefined && squeeze(textOf(text, longer)) === squeeze(name);
  omitted.push(isShort ? 'extended' : 'misnamed');
  return isShort ? longer : given;
}

/** DocRED relates entities. The judgement goes to the two mentions that stand closest. Both lists are in order. */
function nearestPair(heads: Placed[], tails: Placed[]): [Placed, Placed] {
  if (heads.length > tails.length) {
    const [tail, head] = nearestPair(tails, heads);
    return [head, tail];
  }
  const distance = ([a, b]: Placed[]) =>
    Math.abs(a.sentence - b.sentence) * 2 ** 32 + Math.abs(a.start - b.start);
  let best: [Placed, Placed] = [heads[0], tails[0]];
  for (const head of heads) {
    const before = Math.max(0, indexAt(tails, head.start));
    for (const tail of tails.slice(before, before + 2)) {
      if (distance([head, tail]) < distance(best)) best = [head, tail];
    }
  }
  return best;
}
