import type { DictionaryEntry } from './corpus.ts';
import type { Mention } from './document.ts';
import type { Edit } from './edit.ts';
import { contains, overlaps, sameSpan, textOf, type Span } from './span.ts';

/** A person's ruling on a name. Without a type, it is not a name. */
export interface NameRuling {
  name: string;
  type?: string;
  /** The mention that was resized to make it. */
  formerly?: string;
}

/** Every place where the text has these characters, without overlaps. */
export function occurrencesOf(text: string, characters: string): Span[] {
  const spans: Span[] = [];
  if (characters === '') return spans;
  for (
    let start = text.indexOf(characters);
    start >= 0;
    start = text.indexOf(characters, start + characters.length)
  ) {
    spans.push({ start, end: start + characters.length });
  }
  return spans;
}

/** The occurrences that do not yet follow a ruling. One inside another name, as 京都 in 東京都, is left. */
export function openOccurrences(
  text: string,
  mentions: readonly Mention[],
  { name, type, formerly }: NameRuling,
): Span[] {
  if (type === undefined) return mentions.filter((mention) => textOf(text, mention) === name);
  function settles(mention: Mention, span: Span): boolean {
    if (sameSpan(mention, span)) return mention.type === type;
    return overlaps(mention, span) && !contains(span, mention) && textOf(text, mention) !== formerly;
  }
  return occurrencesOf(text, name).filter((span) => !mentions.some((mention) => settles(mention, span)));
}

/** The edits that carry a ruling to its open occurrences. */
export function rulingEdits(text: string, mentions: readonly Mention[], ruling: NameRuling): Edit[] {
  const { name, type } = ruling;
  if (type !== undefined)
    return openOccurrences(text, mentions, ruling).map((span) => ({ kind: 'mark', span, type }));
  const ids = mentions.filter((mention) => textOf(text, mention) === name).map(({ id }) => id);
  return ids.length > 0 ? [{ kind: 'unmark', mentions: ids }] : [];
}

/** A name has one type in a dictionary, so a new entry replaces an old one. */
export function withEntry(dictionary: readonly DictionaryEntry[], entry: DictionaryEntry): DictionaryEntry[] {
  return [...dictionary.filter(({ name }) => name !== entry.name), entry];
}
