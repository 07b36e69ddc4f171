/** Repacks kuromoji's IPADIC into public/dictionary, without readings or padding, unless that is up to date. */
import { copyFile, mkdir, rename, stat, writeFile } from 'node:fs/promises';
import type { CharacterClass, EntryTable, StockTokenizer } from 'kuromoji';
import { DICTIONARY_ASSET } from '../src/language/assets.ts';
import type { PackedLexicon, Script, WordClass } from '../src/language/lexicon.ts';
import { normalView } from '../src/language/normalize.ts';
import { pack } from '../src/language/packed.ts';
import { KUROMOJI, loadStockKuromoji } from './stock-kuromoji.ts';

const OUTPUT = new URL(`../public/${DICTIONARY_ASSET}`, import.meta.url);
const SOURCES = [
  import.meta.url,
  '../src/language/normalize.ts',
  '../src/language/packed.ts',
  '../node_modules/kuromoji/package.json',
];

interface Entry {
  /** In the same normal form as the text that it will be looked up in. */
  surface: string;
  cost: number;
  wordClass: WordClass;
}

const normalize = (text: string) => normalView(text, { start: 0, end: text.length }).text;

function readEntry(table: EntryTable, id: number): Entry {
  const [written, ...features] = table.getFeatures(id).split(',');
  const [form, writtenLemma] = features.slice(5);
  const surface = normalize(written);
  const lemma = writtenLemma === '*' ? surface : normalize(writtenLemma);
  let shared = 0;
  while (shared < surface.length && surface[shared] === lemma[shared]) shared++;
  const levels = features.slice(0, 4).filter((level) => level !== '*');
  return {
    surface,
    cost: table.dictionary.getShort(id + 4),
    wordClass: {
      leftId: table.dictionary.getShort(id),
      rightId: table.dictionary.getShort(id + 2),
      pos: levels.join('-'),
      form: form === '*' ? '' : form,
      cut: surface.length - shared,
      ending: lemma.slice(shared),
    },
  };
}

/** Of entries that differ only in reading or lemma, the search can never choose any but the cheapest. */
function readWords(table: EntryTable): Entry[] {
  const cheapest = new Map<string, Entry>();
  for (const id of Object.values(table.target_map).flat()) {
    const entry = readEntry(table, id);
    const key = `${entry.surface} ${entry.wordClass.leftId} ${entry.wordClass.rightId}`;
    if (entry.cost < (cheapest.get(key)?.cost ?? Infinity)) cheapest.set(key, entry);
  }
  const words = [...cheapest.values()].filter(({ surface }) => surface !== '');
  return words.sort((a, b) => Number(a.surface > b.surface) - Number(a.surface < b.surface));
}

/** Each node stands for the range of the sorted words that share its prefix. */
function buildTrie(words: Entry[]) {
  const nodes = [{ label: 0, depth: 0, from: 0, to: words.length }];
  const entries: Entry[] = [];
  const entryCounts: number[] = [];
  const childCounts: number[] = [];
  for (const { depth, from, to } of nodes) {
    let next = from;
    while (next < to && words[next].surface.length === depth) entries.push(words[next++]);
    entryCounts.push(next - from);
    const firstChild = nodes.length;
    while (next < to) {
      const first = next;
      const label = words[first].surface.charCodeAt(depth);
      while (next < to && words[next].surface.charCodeAt(depth) === label) next++;
      nodes.push({ label, depth: depth + 1, from: first, to: next });
    }
    childCounts.push(nodes.length - firstChild);
  }
  return {
    entries,
    labels: Uint16Array.from(nodes, (node) => node.label),
    entryCounts: Uint8Array.from(entryCounts),
    childCounts: Uint16Array.from(childCounts),
  };
}

/** kuromoji takes Hangul and other unlisted scripts for spaces, 々 for a symbol and ・ for katakana. */
function classify(unknown: StockTokenizer['unknown_dictionary'], unit: string): CharacterClass {
  const stock = unknown.lookup(unit);
  if (unit === ' ' || /\d/.test(unit)) return stock;
  if (!/[\p{L}\p{sc=Han}]/u.test(unit)) return unknown.lookup('#');
  if (!['SPACE', 'SYMBOL', 'NUMERIC'].includes(stock.class_name)) return stock;
  return unknown.lookup(/\p{scx=Han}/u.test(unit) ? '字' : 'a');
}

function readScripts(unknown: StockTokenizer['unknown_dictionary'], firstEntry: number) {
  const classes = Array.from({ length: 0x10000 }, (_, code) => classify(unknown, String.fromCharCode(code)));
  const distinct = [...new Set(classes)];
  const guesses: Entry[] = [];
  const scripts = distinct.map(({ class_id, class_name, is_always_invoke, is_grouping }): Script => {
    // Stock IPADIC guesses that a run of symbols is a noun. The default class makes each a symbol.
    const isSymbol = class_name === 'SYMBOL';
    const entries = unknown.target_map[isSymbol ? 0 : class_id].map((id) => readEntry(unknown, id));
    guesses.push(...entries);
    return {
      always: is_always_invoke === 1 && !isSymbol,
      grouped: is_grouping === 1 && !isSymbol,
      unbroken: ['NUMERIC', 'ALPHA', 'GREEK', 'CYRILLIC', 'SPACE'].includes(class_name),
      firstEntry: firstEntry + guesses.length - entries.length,
      endEntry: firstEntry + guesses.length,
    };
  });
  return { guesses, scripts, unitScripts: Uint8Array.from(classes, (each) => distinct.indexOf(each)) };
}

function tabulate(entries: Entry[]) {
  const numbers = new Map<string, number>();
  const wordClasses: WordClass[] = [];
  const entryClasses = Uint16Array.from(entries, ({ wordClass }) => {
    const key = Object.values(wordClass).join();
    const number = numbers.get(key) ?? wordClasses.push(wordClass) - 1;
    numbers.set(key, number);
    return number;
  });
  return { wordClasses, entryClasses, entryCosts: Int16Array.from(entries, (entry) => entry.cost) };
}

function repack(stock: StockTokenizer): PackedLexicon {
  const { entries, ...trie } = buildTrie(readWords(stock.token_info_dictionary));
  const { guesses, ...scripts } = readScripts(stock.unknown_dictionary, entries.length);
  // The matrix follows its two dimensions.
  const matrix = stock.viterbi_searcher.connection_costs.buffer;
  return {
    ...trie,
    ...scripts,
    ...tabulate(entries.concat(guesses)),
    contextCount: matrix[1],
    connectionCosts: matrix.subarray(2, 2 + matrix[0] * matrix[1]),
  };
}

async function isUpToDate(): Promise<boolean> {
  const output = await stat(OUTPUT).catch(() => undefined);
  const sources = await Promise.all(SOURCES.map((path) => stat(new URL(path, import.meta.url))));
  return output !== undefined && sources.every((source) => source.mtimeMs <= output.mtimeMs);
}

if (!(await isUpToDate())) {
  await mkdir(new URL('.', OUTPUT), { recursive: true });
  await copyFile(new URL('NOTICE.md', KUROMOJI), new URL('NOTICE.md', OUTPUT));
  // An interrupted run must not leave half a file that looks up to date.
  const partial = new URL('partial', OUTPUT);
  await writeFile(partial, pack(repack(await loadStockKuromoji())));
  await rename(partial, OUTPUT);
}
