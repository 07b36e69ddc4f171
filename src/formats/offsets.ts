import type { Link } from '../corpus/document.ts';
import { InputError } from '../corpus/input-error.ts';
import { textOf, type Span } from '../corpus/span.ts';
import type { Draft, DraftMention } from './draft.ts';
import { excerpt } from './problems.ts';

/** What an offset in a file can count. With `-lf`, a CRLF counts as one. No format says which it uses. */
export const OFFSET_UNITS = ['utf16', 'code-points', 'graphemes', 'utf16-lf', 'code-points-lf'] as const;
export type OffsetUnit = (typeof OFFSET_UNITS)[number];

export const CODE_POINTS_FIRST: readonly OffsetUnit[] = [
  'code-points',
  'code-points-lf',
  'utf16',
  'utf16-lf',
];

/** Without one of these, every unit counts alike. */
const UNEVEN = /[\r\p{M}\p{Cf}\u{10000}-\u{10ffff}\uff9e\uff9f\u1100-\u11ff\u0e33\u0eb3]/u;

const PIECES = { 'code-points': /[^]/gu, 'utf16-lf': /\r\n|[^]/g, 'code-points-lf': /\r\n|[^]/gu };

/** Node's segmenter takes quadratic time, so it gets short pieces, cut where a grapheme always ends. */
const GRAPHEME_RUN = /[^]{1,200}?(?:(?=[、。 ぁ-ゖa-z])|$)|[^]{1,200}/gu;

/** For each offset in `unit`, the end of the text included, the same place in UTF-16 units. */
function boundariesOf(text: string, unit: Exclude<OffsetUnit, 'utf16'>): number[] {
  if (unit !== 'graphemes')
    return [...Array.from(text.matchAll(PIECES[unit]), ({ index }) => index), text.length];
  const segmenter = new Intl.Segmenter('ja');
  const boundaries: number[] = [];
  for (const run of text.matchAll(GRAPHEME_RUN)) {
    for (const { index } of segmenter.segment(run[0])) boundaries.push(run.index + index);
  }
  return [...boundaries, text.length];
}

/** Converts offsets in UTF-16 units to code points, for export. */
export function codePointOffsets(text: string): (offset: number) => number {
  if (!UNEVEN.test(text)) return (offset) => offset;
  const counts = new Map(boundariesOf(text, 'code-points').map((offset, count) => [offset, count]));
  return (offset) => counts.get(offset) ?? counts.get(offset - 1) ?? offset;
}

/** Whether the unit matters to this draft at all. */
export const dependsOnUnit = (draft: Draft): boolean => draft.units !== undefined && UNEVEN.test(draft.text);

/** The draft with its offsets read as `unit` and converted. Throws unless every span then fits the text. */
export function inUtf16(draft: Draft, unit: OffsetUnit): Draft {
  const { text } = draft;
  const boundaries = unit !== 'utf16' && dependsOnUnit(draft) ? boundariesOf(text, unit) : undefined;
  const length = boundaries ? boundaries.length - 1 : text.length;

  function convert<Item extends Span>(item: Item): Item {
    if (!(item.start >= 0 && item.start < item.end && item.end <= length)) throw outsideText(item, length);
    const converted = boundaries
      ? { ...item, start: boundaries[item.start], end: boundaries[item.end] }
      : item;
    if (splitsCharacter(text, converted.start) || splitsCharacter(text, converted.end))
      throw cutsCharacter(item);
    return converted;
  }
  function convertMention(given: DraftMention): DraftMention {
    const mention = convert(given);
    const found = textOf(text, mention);
    if (given.quote === undefined || visible(given.quote) === visible(found)) return mention;
    throw misquoted(given, given.quote, found);
  }
  const convertLink = <Item extends Link>(link: Item) =>
    link.word ? { ...link, word: convert(link.word) } : link;

  return {
    ...draft,
    mentions: draft.mentions?.map(convertMention),
    sentences: draft.sentences?.map(convert),
    phrases: draft.phrases?.map(convert),
    zeros: draft.zeros?.map((zero) => ({ ...convert(zero), antecedents: zero.antecedents.map(convert) })),
    judgements: draft.judgements.map(convertLink),
    suggestions: draft.suggestions?.map(convertLink),
  };
}

const splitsCharacter = (text: string, offset: number): boolean =>
  (text.codePointAt(offset - 1) ?? 0) > 0xffff;

/** Tools trim a quotation, join its fragments with spaces, and write a line break as `\n`. */
const visible = (text: string): string => text.replace(/\s|\\n/g, '');

function outsideText({ start, end }: Span, length: number): InputError {
  return new InputError({
    en: `The span ${start}–${end} is empty or outside its text of ${length} characters. Correct its offsets.`,
    ja: `範囲 ${start}–${end} が空であるか、本文（${length}文字）の外にあります。オフセットを修正してください。`,
  });
}

function cutsCharacter({ start, end }: Span): InputError {
  return new InputError({
    en: `The span ${start}–${end} cuts a character in two. Correct its offsets.`,
    ja: `範囲 ${start}–${end} が文字の途中で切れています。オフセットを修正してください。`,
  });
}

function misquoted({ start, end }: Span, quote: string, found: string): InputError {
  return new InputError({
    en: `The span ${start}–${end} should be "${excerpt(quote)}", but the text has "${excerpt(found)}". Use the text that was annotated.`,
    ja: `範囲 ${start}–${end} は「${excerpt(quote)}」のはずですが、本文では「${excerpt(found)}」です。注釈を付けたときの本文を使ってください。`,
  });
}
