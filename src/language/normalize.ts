import type { Span } from '../corpus/span.ts';

/** A stretch of text as the dictionary spells it: one UTF-16 unit for each character that a reader sees. */
export interface NormalView {
  text: string;
  /** Where each unit starts and ends in the original. */
  starts: number[];
  ends: number[];
}

/** Units that IPADIC has no word with, for what does not fit in one unit. Each is of the class it stands for. */
const STAND_INS = { kanji: '䶵', letter: 'ǂ', symbol: '␦' };
const STAND_IN = new RegExp(`[${Object.values(STAND_INS).join('')}]`);

export const URL_PATTERN = /https?:\/\/[\w!#$%&*+,./:;=?@~-]*[\w#/=-]/;

/** Aozora Bunko's ruby, the bar that starts its base, and its typesetting notes. */
export const RUBY_PATTERN =
  /(?<=[\p{sc=Han}\p{sc=Latin}ヶ〆］])《[ぁ-ゖァ-ヺー・ゝゞ／″＼]{1,30}》|｜(?=[^｜《\n]{1,20}《)|［＃[^］\n]{0,100}］/u;

const WRAP = /(?<![!-~])[ \t]*[\r\n]\s*|[\r\n]\s*(?![\s!-~])/;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/;
const CLUSTER = /\p{RI}{2}|[^](?:[\p{M}\p{Emoji_Modifier}ﾞﾟ]|\u200d\p{Extended_Pictographic}?){0,32}/u;

/** Matches at any position: group 1 is text to pass over, group 2 a URL, and otherwise one character. */
const IRREGULAR = new RegExp(
  `(${RUBY_PATTERN.source}|(?=[\\r\\n])(?:${WRAP.source})|${INVISIBLE.source})|(${URL_PATTERN.source})|${CLUSTER.source}`,
  'uy',
);

/**
 * Folds widths and composes marks (ｱﾒﾘｶ, ２００７), leaves out ruby and the breaks of wrapped lines, and puts a
 * stand-in for each URL, astral character, control character and lone surrogate.
 */
export function normalView(text: string, span: Span): NormalView {
  const source = text.slice(span.start, span.end);
  const view: NormalView = { text: '', starts: [], ends: [] };
  const pieces: string[] = [];
  let copied = 0;
  for (let index = 0, end = 1; index < source.length; index = end++) {
    if (!isPlain(source, index)) {
      IRREGULAR.lastIndex = index;
      const [match, skipped, url] = IRREGULAR.exec(source) ?? [source[index]];
      end = index + match.length;
      pieces.push(source.slice(copied, index));
      copied = end;
      if (skipped) continue;
      pieces.push(url ? STAND_INS.letter : foldCharacter(match));
    }
    view.starts.push(span.start + index);
    view.ends.push(span.start + end);
  }
  view.text = pieces.join('') + source.slice(copied);
  return view;
}

/** The normalised form of the units from `from` up to `to`, or the original where one is a stand-in. */
export function surfaceOf(text: string, view: NormalView, from: number, to: number): string {
  const surface = view.text.slice(from, to);
  return STAND_IN.test(surface) ? text.slice(view.starts[from], view.ends[to - 1]) : surface;
}

/** Whether the unit is in normal form and complete, as nearly all are. An h may start a URL. */
function isPlain(source: string, index: number): boolean {
  const code = source.charCodeAt(index);
  return (
    isCommon(code) && code !== 0x68 && (index + 1 === source.length || isCommon(source.charCodeAt(index + 1)))
  );
}

function isCommon(code: number): boolean {
  if (code >= 0x4e00) return code <= 0x9fff;
  if (code >= 0x3041) return code <= 0x3096 || (code >= 0x30a1 && code <= 0x30fc);
  if (code >= 0x3001) return code <= 0x3002 || code === 0x300c || code === 0x300d;
  return code >= 0x20 && code <= 0x7e;
}

function foldCharacter(character: string): string {
  // NFKC would make ① a digit of the number after it.
  const folded = /^\p{No}/u.test(character) ? character : character.normalize('NFKC');
  const unit = folded.length === 1 ? folded : character[0];
  if (/\s/.test(unit)) return ' ';
  if (!/[\p{Cc}\p{Cs}]/u.test(unit)) return unit;
  if (/^\p{sc=Han}/u.test(character)) return STAND_INS.kanji;
  return /^\p{L}/u.test(character) ? STAND_INS.letter : STAND_INS.symbol;
}
