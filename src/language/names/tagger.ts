import type { DictionaryEntry } from '../../corpus/corpus.ts';
import { IREX_TYPES } from '../../corpus/entity-types.ts';
import { byPosition, contains, indexAt, overlaps, sameSpan, type Span } from '../../corpus/span.ts';
import type { LoadAsset, Token } from '../analysis.ts';
import { NAMES_ASSET } from '../assets.ts';
import { loadPacked } from '../packed.ts';
import type { Tokenizer } from '../tokenizer.ts';
import { documentFeatures } from './document-features.ts';
import { addRow, probabilitiesOf, TYPE_COUNT } from './lattice.ts';
import type { Name } from './name.ts';
import { prospectFinder, scoresOf, type Prospect } from './prospects.ts';
import { Table, type PackedTable } from './table.ts';
import { UnitReader } from './units.ts';
import { findEntries, indexDictionary, type DictionaryIndex } from './user-dictionary.ts';
import { Vocabulary } from './vocabulary.ts';

export interface Tagger {
  /**
   * The names of a text, in order. They never overlap, and each lies within one sentence. A dictionary is
   * indexed when it is first seen, so a changed one must be a new array.
   */
  tag(
    text: string,
    sentences: readonly Span[],
    tokens: readonly Token[],
    dictionary: readonly DictionaryEntry[],
  ): Name[];
}

/** For the best F1, a guess is worth making from about half the F1 up. */
const LEAST_PROBABILITY = 0.46;
/** Where a name is likely and only its edges are in doubt, its best span is better than none. */
const UNCERTAIN_EDGES = { name: 0.6, span: 0.15 };
/** A name this likely is kept whole around an entry of the dictionary, as 東京大学 is around 東京. */
const SURE = 0.9;

export async function loadTagger(
  loadAsset: LoadAsset,
  tokenizer: Tokenizer | Promise<Tokenizer>,
): Promise<Tagger> {
  const [model, { lexicon }] = await Promise.all([
    loadPacked<PackedTable>(loadAsset, NAMES_ASSET),
    tokenizer,
  ]);
  return createTagger(model, new Vocabulary(lexicon));
}

export function createTagger(model: PackedTable, vocabulary: Vocabulary): Tagger {
  const table = new Table(model);
  const reader = new UnitReader(vocabulary);
  const findProspects = prospectFinder(table, reader);
  const indexes = new WeakMap<readonly DictionaryEntry[], DictionaryIndex>();

  function entriesIn(text: string, sentences: Token[][], dictionary: readonly DictionaryEntry[]): Name[] {
    if (dictionary.length === 0) return [];
    const index = indexes.get(dictionary) ?? indexDictionary(dictionary);
    indexes.set(dictionary, index);
    return sentences.flatMap((tokens) => findEntries(index, text, reader.unitsOf(text, tokens)));
  }

  return {
    tag(text, spans, tokens, dictionary) {
      const sentences = bySentence(spans, tokens);
      const found = findProspects(text, sentences);
      const entries = withoutParts(entriesIn(text, sentences, dictionary), found);
      const prospects = found.filter((prospect) => !overlapsAny(entries, prospect));
      const scores = scoresOf(prospects);
      table.sumGroups(documentFeatures(prospects), scores);
      return [...entries, ...likeliestNames(prospects, probabilitiesOf(scores, prospects))].sort(byPosition);
    },
  };
}

function bySentence(sentences: readonly Span[], tokens: readonly Token[]): Token[][] {
  let next = 0;
  return sentences.map(({ end }) => {
    const first = next;
    while (next < tokens.length && tokens[next].start < end) next++;
    return tokens.slice(first, next);
  });
}

/** The entries, less those that are only a part of a sure name. */
function withoutParts(entries: readonly Name[], prospects: readonly Prospect[]): Name[] {
  const sure = prospects.filter(({ probabilities }) =>
    probabilities.some((probability) => probability > SURE),
  );
  return entries.filter((entry) => {
    const index = indexAt(sure, entry.start);
    return index < 0 || !contains(sure[index], entry) || sameSpan(sure[index], entry);
  });
}

/** `spans` are in order and apart. */
function overlapsAny(spans: readonly Span[], span: Span): boolean {
  const index = indexAt(spans, span.end - 1);
  return index >= 0 && overlaps(spans[index], span);
}

/** For each unit and type, the probability that some such name includes the unit. */
function coversOf(prospects: readonly Prospect[], probabilities: Float32Array): Float32Array {
  const units = prospects.reduce((most, { last }) => Math.max(most, last + 1), 0);
  const covers = new Float32Array(units * TYPE_COUNT);
  for (const [row, { first, last }] of prospects.entries()) {
    for (let unit = first; unit <= last; unit++) addRow(covers, unit, probabilities, row);
  }
  return covers;
}

function likeliestNames(prospects: readonly Prospect[], probabilities: Float32Array): Name[] {
  const covers = coversOf(prospects, probabilities);
  const cells: number[] = [];
  for (let cell = 0; cell < probabilities.length; cell++) {
    if (probabilities[cell] < UNCERTAIN_EDGES.span) continue;
    const cover = covers[prospects[Math.floor(cell / TYPE_COUNT)].first * TYPE_COUNT + (cell % TYPE_COUNT)];
    if (probabilities[cell] >= LEAST_PROBABILITY || cover > UNCERTAIN_EDGES.name) cells.push(cell);
  }
  const taken = new Set<number>();
  const names: Name[] = [];
  for (const cell of cells.sort((a, b) => probabilities[b] - probabilities[a])) {
    const { first, units, start, end } = prospects[Math.floor(cell / TYPE_COUNT)];
    if (units.some((_, index) => taken.has(first + index))) continue;
    for (let index = 0; index < units.length; index++) taken.add(first + index);
    names.push({ start, end, type: IREX_TYPES[cell % TYPE_COUNT] });
  }
  return names;
}
