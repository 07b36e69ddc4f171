import type { Mention } from '../../corpus/document.ts';
import type { Localized } from '../../corpus/input-error.ts';
import type { NameRuling } from '../../corpus/occurrences.ts';
import { indexAt, overlaps, textOf, type Span } from '../../corpus/span.ts';
import type { Desk } from './use-desk.ts';

// What the mouse and the keys do to the selection: corrections to names, entities and sentences.

export function labelOfRuling({ name, type }: NameRuling): Localized {
  return type === undefined
    ? { en: `Unmark ${name}`, ja: `「${name}」の言及を削除` }
    : { en: `Mark ${name}`, ja: `「${name}」を固有表現にする` };
}

/** Makes the selection a name of this type, or with no type deletes its mention. */
export function rule(desk: Desk, type?: string): NameRuling | undefined {
  const { selection, selected } = desk;
  if (!selection || selected?.type === type) return undefined;
  const { text } = desk.doc;
  const resized = selected ?? desk.mentions.find((mention) => overlaps(mention, selection));
  const ruling = { name: textOf(text, selection), type, formerly: resized && textOf(text, resized) };
  if (type !== undefined) desk.edit(labelOfRuling(ruling), [{ kind: 'mark', span: selection, type }]);
  else if (selected) desk.edit(labelOfRuling(ruling), [{ kind: 'unmark', mentions: [selected.id] }]);
  desk.select();
  return ruling;
}

export function mergeInto(desk: Desk, mention: Mention, into: Mention): void {
  desk.edit({ en: 'Merge entities', ja: '実体を統合' }, [
    { kind: 'merge', mention: mention.id, into: into.id },
  ]);
}

export function splitOff(desk: Desk, mentions: readonly Mention[]): void {
  desk.edit({ en: 'Split an entity', ja: '実体を分割' }, [
    { kind: 'split', mentions: mentions.map(({ id }) => id) },
  ]);
}

export function sentenceOf({ sentences, selection }: Desk): Span | undefined {
  return selection && sentences[indexAt(sentences, selection.start)];
}

/** Starts a sentence at the selection or, if one starts there, joins it to the one before. */
export function toggleBoundary(desk: Desk): void {
  const at = desk.selection?.start;
  const sentence = sentenceOf(desk);
  if (at === undefined || !sentence) return;
  if (sentence.start === at)
    desk.edit({ en: 'Join sentences', ja: '文をつなげる' }, [{ kind: 'join-sentence', at }]);
  else desk.edit({ en: 'Start a sentence', ja: '文を区切る' }, [{ kind: 'break-sentence', at }]);
}

/** Picks the next or previous mention, starting from the current pair. */
export function stepMention(desk: Desk, step: 1 | -1): void {
  const { mentions, selection, current } = desk;
  if (!selection) return desk.select(current?.ends[0] ?? mentions.at(0));
  const next =
    step > 0
      ? mentions.find(({ start }) => start > selection.start)
      : mentions.findLast(({ start }) => start < selection.start);
  if (next) desk.select(next);
}

/** Moves one edge of the selection by a whole character, however many units it takes. */
export function nudge(desk: Desk, edge: keyof Span, step: 1 | -1): void {
  const { selection, doc } = desk;
  if (!selection) return;
  const characters = new Intl.Segmenter('ja').segment(doc.text);
  const passed = characters.containing(step > 0 ? selection[edge] : selection[edge] - 1);
  if (!passed) return;
  const moved = { ...selection, [edge]: step > 0 ? passed.index + passed.segment.length : passed.index };
  if (moved.start < moved.end) desk.select(moved);
}
