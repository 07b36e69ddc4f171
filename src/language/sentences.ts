import type { Span } from '../corpus/span.ts';
import { findBrackets, outermost } from './brackets.ts';
import { logicalLines } from './lines.ts';
import { URL_PATTERN } from './normalize.ts';

/** A longer stretch is cut, so that the work on one sentence is bounded. */
const MAX_SENTENCE = 500;
/** Brackets around more than this hold a speech or a letter, whose sentences stand by themselves. */
const MAX_BRACKETED = 300;

const anyOf = (...patterns: RegExp[]) => `(?:${patterns.map(({ source }) => source).join('|')})`;

const EMOJI = /\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f|♪/u;
const STOP = anyOf(
  /[。｡！？!?‼⁉]/,
  // A dot, but not in 3.5, J.F.K., a file's name or an ellipsis.
  /(?<=[ぁ-ん])[．.](?![.．a-z])/,
  /(?<![\dA-Za-z０-９Ａ-Ｚａ-ｚ.．])[．.](?![\d０-９.．A-Za-z])/,
  /(?<=[a-z]{3})\.(?= [A-Z])/,
  // An emoji in place of a stop, and the end of a turn in a dialogue.
  new RegExp(`(?<=[たすねよ])${anyOf(EMOJI)}`, 'u'),
  /(?<=[ぁ-ん…])」(?=「)/,
);
const TRAILER = anyOf(
  /[。｡！？!?‼⁉…‥」｣』）)”]/,
  /[（(][笑泣汗涙爆][）)]|[笑ｗ・．]{1,8}$/,
  EMOJI,
  /\u200d\p{Extended_Pictographic}|\ufe0f/u,
);
/** Group 1 is a URL, which is matched only to be passed over. */
const ENDING = new RegExp(`(${URL_PATTERN.source})|${STOP}${TRAILER}{0,40}`, 'gu');

/** What follows a ！, ？ or emoji that belongs to a title or to quoted words: 本当？と聞いた. */
const CARRIES_ON =
  /^\s*(?:[、，,を]|って|[はがのにともへでや](?![ぁ-ん、])|と(?:[、の]|い[うっいわえ]|[はか](?![ぁ-ん]))|なんて|など)/;
/** After a full stop only a reporting verb carries on: 行く。と答えた, but not 。と言うのも. */
const REPORTS = /^と(?!言う|言え)[一-鿿]/;
const FULL_STOP = /^[。｡．.]/;
const TAKES_QUOTATION = /^(?:[、とだでっを]|な[どん]|[がはのにも](?![ぁ-ん]))/;
/** A stop in a name, with a character on either side: モーニング娘。の, Yahoo!ニュース. */
const IN_NAME =
  /^(?:[^ぁ-ん。・]。(?:を|[はがのにともへで](?![ぁ-ん、]))|[A-Za-zＡ-Ｚａ-ｚ][!！][A-Za-zＡ-Ｚａ-ｚァ-ヺ])/;

/** The sentences of a text, in order, without the white space around them. */
export function splitSentences(text: string): Span[] {
  const sentences: Span[] = [];
  for (const line of logicalLines(text)) {
    let start = line.start;
    for (const end of [...sentenceEnds(text.slice(line.start, line.end)), line.end - line.start]) {
      addSentence(sentences, text, start, line.start + end);
      start = line.start + end;
    }
  }
  return sentences;
}

function sentenceEnds(line: string): number[] {
  const all = findBrackets(line, { start: 0, end: line.length });
  const brackets = outermost(all.filter(({ start, end }) => end - start <= MAX_BRACKETED));
  const ends: number[] = [];
  let next = 0;
  for (const { 0: ending, 1: url, index } of line.matchAll(ENDING)) {
    while (next < brackets.length && brackets[next].end <= index) next++;
    const end = index + ending.length;
    const carriesOn = FULL_STOP.test(ending) ? REPORTS : CARRIES_ON;
    if (url || carriesOn.test(line.slice(end, end + 8))) continue;
    const around = brackets.at(next);
    if (around && around.start < index) {
      const standsAlone = around.end <= end && line.slice(ends.at(-1), around.start).trim() === '';
      if (standsAlone && !TAKES_QUOTATION.test(line.slice(end, end + 2))) ends.push(end);
    } else if (!IN_NAME.test(line.slice(index - 1, index + 3))) {
      ends.push(end);
    }
  }
  return ends;
}

function addSentence(sentences: Span[], text: string, from: number, to: number): void {
  for (let start = from; start < to;) {
    const end = to - start > MAX_SENTENCE ? cutPoint(text, start) : to;
    const piece = text.slice(start, end);
    const trimmed = piece.trimStart();
    if (trimmed !== '') sentences.push({ start: end - trimmed.length, end: start + piece.trimEnd().length });
    start = end;
  }
}

/** The best place to cut an overlong sentence: after a stop, a comma or a space, or else between two words. */
function cutPoint(text: string, start: number): number {
  const from = start + MAX_SENTENCE / 2;
  const stretch = text.slice(from, start + MAX_SENTENCE);
  for (const place of [/^.*。/s, /^.*[、，\s]/s, /^.*[ぁ-ん](?=[ァ-ヺ一-鿿])/s, /^.*(?=[^\udc00-\udfff])/s]) {
    const match = place.exec(stretch);
    if (match) return from + match[0].length;
  }
  return from;
}
