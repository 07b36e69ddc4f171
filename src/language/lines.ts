import type { Span } from '../corpus/span.ts';

interface Line extends Span {
  text: string;
}

const LINE = /[^\r\n\u2028\u2029]+/g;
const SINGLE_BREAK = /^(?:\r\n|\r|\n)$/;

const BULLET = /^\s*(?:[・･●○◎■□◆◇▲△▼▽★☆※•*＊#＃①-⑳]|[-–]\s|[(（]?[\d０-９]{1,2}[.．)）](?![\d０-９]))/;
const FINISHED = /[。．｡！？!?][」』）)]*\s*$/;
const PROSE = /。|[はがを]、|[^ぁ-ん]は[^ぁ-ん]/;
const ENDS_IN_WORD = /[ぁ-ヺ一-鿿]$/;
const FULL_STOP = /[。．｡]/;
/** No sentence, headline or list item ends like this. */
const UNFINISHED = /(?:[、，､「『（(]|[^ぁ-ん\s][はがをの])\s*$/;
/** And none starts like this. */
const CONTINUATION = /^(?:[、，。」』）)をんっゃゅょァィゥェォッャュョー]|[はがのにとへで](?![ぁ-ん]))/;

/** In half-width columns: the narrowest margin that text is wrapped at, and how far short of it a line may fall. */
const MIN_MARGIN = 28;
const MARGIN_SLACK = 4;

/** The lines of a text as their writer meant them: those that were only wrapped are joined again. */
export function logicalLines(text: string): Span[] {
  const spans: Span[] = [];
  for (const block of blocksOf(text)) {
    const wrapped = findWrapped(block);
    block.forEach(({ start, end }, index) => {
      if (index > 0 && runsOn(block[index - 1], block[index], wrapped[index - 1]))
        spans[spans.length - 1].end = end;
      else spans.push({ start, end });
    });
  }
  return spans;
}

/** Runs of lines with no blank one between. */
function blocksOf(text: string): Line[][] {
  const blocks: Line[][] = [];
  let previousEnd = 0;
  for (const { 0: content, index: start } of text.matchAll(LINE)) {
    if (content.trim() === '') continue;
    if (blocks.length === 0 || !SINGLE_BREAK.test(text.slice(previousEnd, start))) blocks.push([]);
    previousEnd = start + content.length;
    blocks[blocks.length - 1].push({ start, end: previousEnd, text: content });
  }
  return blocks;
}

function runsOn(line: Line, next: Line, wrapped: boolean): boolean {
  const ending = line.text.trimEnd().slice(-8);
  if (BULLET.test(next.text)) return false;
  if (UNFINISHED.test(ending) || CONTINUATION.test(next.text)) return true;
  const startsParagraph = next.text.startsWith('　') || next.text.search(/\S/) > line.text.search(/\S/);
  return wrapped && !startsParagraph && !(ending.endsWith('」') && next.text.startsWith('「'));
}

/**
 * A line was wrapped if it reaches the block's margin and leads, through more such lines, to a full stop.
 * One long line alone sets no margin, unless it has a sentence's punctuation in it: it may be a headline.
 */
function findWrapped(block: Line[]): boolean[] {
  if (block.length === 1) return [false];
  const widths = block.map((line) => widthOf(line.text));
  const margin = widths.reduce((widest, width) => Math.max(widest, width));
  const full = widths.map((width) => margin >= MIN_MARGIN && width >= margin - MARGIN_SLACK);
  const fullLines = block.filter((_, index) => full[index]);
  const hasMargin = fullLines.filter((line) => !FINISHED.test(line.text.slice(-8))).length > 1;

  const wrapped = block.map(() => false);
  for (let index = block.length - 2; index >= 0; index--) {
    const isProse = hasMargin || (PROSE.test(block[index].text) && ENDS_IN_WORD.test(block[index].text));
    wrapped[index] = full[index] && isProse && (wrapped[index + 1] || FULL_STOP.test(block[index + 1].text));
  }
  return wrapped;
}

function widthOf(line: string): number {
  return 2 * line.length - (line.match(/[ -~｡-ﾟ]/g)?.length ?? 0);
}
