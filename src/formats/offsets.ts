import type { Link } from '../corpus/document.ts';
import { InputError, type Localized } from '../corpus/input-error.ts';
import { textOf, type Span } from '../corpus/span.ts';
import type { Draft, DraftMention } from './draft.ts';
import type { OffsetUnit } from './offset-units.ts';
import { excerpt, LineError } from './problems.ts';

/** Without one of these, every unit counts alike. */
const UNEVEN = /[\r\p{M}\p{Cf}\u{10000}-\u{10ffff}\uff9e\uff9f\u1100-\u11ff\u0e33\u0eb3]/u;

const PIECES = { 'code-points': /[^]/gu, 'utf16-lf': /\r\n|[^]/g, 'code-points-lf': /\r\n|[^]/gu };

/** Node's segmenter takes quadratic time, so it gets short pieces, cut where a grapheme always ends. */
const GRAPHEME_RUN = /[^]{1,200}?(?:(?=[、。 ぁ-ゖa-z])|$)|[^]{1,200}/gu;

/** For each offset in `unit`, the end of the text included, the same place in UTF-16 units. */
function boundariesOf(text: string, unit: Exclude<OffsetUnit, 'utf16'>): number[] {
  if (unit === 'code-points-bom') return [0, ...boundariesOf(text, 'code-points')];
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
export const dependsOnUnit = (draft: Draft): boolean =>
  draft.units !== undefined && Boolean(draft.mentions?.length) && UNEVEN.test(draft.text);

/** The draft with its offsets read as `unit` and converted. Throws unless every span then fits the text. */
export function inUtf16(draft: Draft, unit: OffsetUnit): Draft {
  const { text } = draft;
  const boundaries =
    unit === 'utf16' || (unit !== 'code-points-bom' && !UNEVEN.test(text))
      ? undefined
      : boundariesOf(text, unit);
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
  const omitted = [...(draft.omitted ?? [])];
  function convertMention(given: DraftMention): DraftMention {
    const mention = convert(given);
    if (given.quote === undefined && !given.rest) return mention;
    const fragments = [mention, ...(given.rest ?? []).map(convert)];
    const found = fragments.map((fragment) => textOf(text, fragment)).join(' ');
    if (given.quote !== undefined && visible(given.quote) !== visible(found))
      throw misquoted(given, given.quote, found);
    // brat cuts a span at a line break. A name with words between its fragments keeps only the first.
    const whole = { ...mention, end: fragments[fragments.length - 1].end };
    if (whole.end >= mention.end && visible(textOf(text, whole)) === visible(found)) return whole;
    omitted.push('fragments');
    return mention;
  }
  const convertLink = <Item extends Link>(link: Item) =>
    link.word ? { ...link, word: convert(link.word) } : link;

  return {
    ...draft,
    omitted,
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

type Faulty = Span & { line?: number };

function spanError({ start, end, line }: Faulty, { en, ja }: Localized): InputError {
  const wording = { en: `The span ${start}–${end} ${en}`, ja: `範囲 ${start}–${end} ${ja}` };
  return line === undefined ? new InputError(wording) : new LineError(line, wording);
}

function outsideText(span: Faulty, length: number): InputError {
  return spanError(span, {
    en: `is empty or outside its text of ${length} characters. Correct its offsets.`,
    ja: `が空であるか、本文（${length}文字）の外にあります。オフセットを修正してください。`,
  });
}

function cutsCharacter(span: Faulty): InputError {
  return spanError(span, {
    en: 'cuts a character in two. Correct its offsets.',
    ja: 'が文字の途中で切れています。オフセットを修正してください。',
  });
}

function misquoted(span: Faulty, quote: string, found: string): InputError {
  return spanError(span, {
    en: `should be "${excerpt(quote)}", but the text has "${excerpt(found)}". Use the text that was annotated.`,
    ja: `は「${excerpt(quote)}」のはずですが、本文では「${excerpt(found)}」です。注釈を付けたときの本文を使ってください。`,
  });
}
