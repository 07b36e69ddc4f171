import type { DictionaryEntry } from '../../corpus/corpus.ts';
import { indexAt, type Span } from '../../corpus/span.ts';
import { normalView } from '../normalize.ts';
import type { Name } from './name.ts';

/** The type of each name by its folded spelling, and null for every other beginning of one. */
export type DictionaryIndex = ReadonlyMap<string, string | null>;

/** Of two entries with one spelling, the later wins. */
export function indexDictionary(entries: readonly DictionaryEntry[]): DictionaryIndex {
  const index = new Map<string, string | null>();
  for (const { name, type } of entries) {
    const spelling = normalView(name, { start: 0, end: name.length }).text.trim();
    for (let length = 1; length < spelling.length; length++) {
      if (!index.has(spelling.slice(0, length))) index.set(spelling.slice(0, length), null);
    }
    index.set(spelling, type);
  }
  return index;
}

/** The dictionary's names in a sentence, in order: the longest at each place that is not part of a word. */
export function findEntries(index: DictionaryIndex, text: string, words: readonly Span[]): Name[] {
  if (words.length === 0) return [];
  const view = normalView(text, { start: words[0].start, end: words[words.length - 1].end });
  const names: Name[] = [];
  for (let from = 0; from < view.text.length; from++) {
    let longest: { name: Name; to: number } | undefined;
    for (let to = from + 1; to <= view.text.length; to++) {
      const type = index.get(view.text.slice(from, to));
      if (type === undefined) break;
      if (type === null) continue;
      const name = { start: view.starts[from], end: view.ends[to - 1], type };
      if (standsAlone(view.text, from, to, alignmentOf(name, words))) longest = { name, to };
    }
    if (!longest) continue;
    names.push(longest.name);
    from = longest.to - 1;
  }
  return names;
}

/** How a match lies among the words of its sentence. */
interface Alignment {
  startsWord: boolean;
  endsWord: boolean;
  crossesWords: boolean;
}

function alignmentOf({ start, end }: Span, words: readonly Span[]): Alignment {
  const [first, last] = [words[indexAt(words, start)], words[indexAt(words, end - 1)]];
  return { startsWord: first.start === start, endsWord: last.end === end, crossesWords: first !== last };
}

const ONE_RUN = /^(?:[ァ-ヺー]{2}|[A-Za-z]{2}|\d{2})$/;
const AFTER_KANA_NAME = /^(?:[はがをにともの]|さん|ちゃん|くん)/;
/** A match of this length is seldom chance. */
const TELLING_LENGTH = 3;

/** The tokenizer often divides an unknown name wrongly, but 森 is not in 森林, nor 京都 in 東京都, nor ケン in ケンカ. */
function standsAlone(text: string, from: number, to: number, alignment: Alignment): boolean {
  const { startsWord, endsWord, crossesWords } = alignment;
  const isTelling = to - from >= TELLING_LENGTH;
  const isInRun = (edge: number) => edge > 0 && ONE_RUN.test(text.slice(edge - 1, edge + 1));
  if (isInRun(from) || isInRun(to))
    return isTelling && (startsWord || !isInRun(from)) && (endsWord || !isInRun(to));
  if (isTelling || (startsWord && endsWord)) return true;
  const isKanaName =
    /^[ぁ-ゖ]{2}$/.test(text.slice(from, to)) && AFTER_KANA_NAME.test(text.slice(to, to + 3));
  return isKanaName ? crossesWords || startsWord : startsWord && crossesWords;
}
