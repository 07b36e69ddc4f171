import type { Token } from '../analysis.ts';
import { type Choice, Features, yesOrNo, valueOfPair, type WeightTable } from '../chooser.ts';
import { cutToken } from '../cut-tokens.ts';
import type { Word, WordReader } from './words.ts';

/** Words that a bunsetsu may start inside, with the length of their first part: と|して, に|ついて. */
export type Compounds = ReadonlyMap<string, number>;

/** The words of a sentence's main line, cut wherever a bunsetsu may start. */
export function wordsOf(
  text: string,
  tokens: readonly Token[],
  compounds: Compounds,
  reader: WordReader,
): Word[] {
  const words: Word[] = [];
  for (const token of tokens) {
    const cut = token.surface.length > 1 ? compounds.get(token.surface) : undefined;
    if (cut === undefined || token.end - token.start !== token.surface.length) words.push(reader.read(token));
    else words.push(...cutToken(text, token, token.start + cut).map((part) => reader.read(part)));
  }
  return words;
}

/** The features of a boundary before `words[index]`, in a bunsetsu that began at `words[start]`. */
function describe(features: Features, words: readonly Word[], index: number, start: number): void {
  const left = words[index - 1];
  const right = words[index];
  const before = index > 1 ? words[index - 2] : undefined;
  const after = index + 1 < words.length ? words[index + 1] : undefined;
  const beyond = index + 2 < words.length ? words[index + 2].grammar : 0;
  const beforeGrammar = before?.grammar ?? 0;
  const afterGrammar = after?.grammar ?? 0;
  const leftWord = valueOfPair(left.surface, left.pos);
  const rightWord = valueOfPair(right.lemma, right.pos);
  const length = Math.min(index - start, 4);

  features.clear();
  features.add(left.grammar);
  features.add(right.grammar);
  features.add(leftWord);
  features.add(rightWord);
  features.add(left.category, right.category);
  features.add(left.subclass, left.form, right.subclass);
  features.add(left.pos, right.pos);
  features.add(left.grammar, right.grammar);
  features.add(left.grammar, right.category);
  features.add(left.category, right.grammar);
  features.add(leftWord, right.subclass);
  features.add(left.subclass, rightWord);
  features.add(left.grammar, rightWord);
  features.add(left.surface, right.lemma);
  features.add(beforeGrammar, left.grammar, right.subclass);
  features.add(before?.subclass ?? 0, left.surface, right.lemma);
  features.add(before?.lemma ?? 0, left.surface, right.category);
  features.add(before?.lemma ?? 0, left.surface, right.lemma);
  features.add(left.subclass, right.grammar, afterGrammar);
  features.add(left.category, right.surface, after?.lemma ?? 0);
  features.add(left.surface, right.surface, afterGrammar);
  features.add(left.category, right.surface, afterGrammar, beyond);
  features.add(before?.subclass ?? 0, left.subclass, right.subclass, after?.subclass ?? 0);
  features.add(left.shape, right.shape, left.category, right.category);
  features.add(left.shape, left.pos, right.shape, right.pos);
  features.add(before?.shape ?? 0, left.grammar, right.shape);
  features.add(left.last, left.category, right.category);
  features.add(left.category, right.first, right.category);
  features.add(left.last, right.first);
  features.add(length, left.grammar, right.subclass);
  features.add(Math.min(length, 3), before?.lemma ?? 0, left.grammar, right.lemma);
  features.add(right.lemma, after?.surface ?? 0, index + 2 < words.length ? words[index + 2].lemma : 0);
  features.add(before?.subclass ?? 0, left.lemma, right.subclass);
  features.add(left.subclass, right.subclass, after?.lemma ?? 0);
  features.add(
    Number(left.token.end - words[start].token.start > 4),
    left.category,
    right.subclass,
    afterGrammar,
  );
  features.add(length, words[start].subclass, left.subclass, right.subclass);
}

/** These never start a bunsetsu, and are a third of all words. */
const CLINGING = new Set([
  '記号-空白',
  '記号-句点',
  '記号-読点',
  '記号-括弧閉',
  '助詞-連体化',
  '助詞-係助詞',
]);
const clings = ({ token }: Word) => CLINGING.has(token.pos) || token.surface === 'を';

/**
 * Groups a sentence's words into bunsetsu, from left to right. `ruling` settles whether one starts at an
 * offset, or leaves it to the model.
 */
export function chunk(
  weights: WeightTable,
  features: Features,
  words: readonly Word[],
  ruling: (offset: number) => boolean | undefined,
): Word[][] {
  const chunks: Word[][] = [];
  let start = 0;
  for (let index = 1; index < words.length; index++) {
    let starts = ruling(words[index].token.start);
    if (starts === undefined && !clings(words[index])) {
      describe(features, words, index, start);
      starts = features.score(weights) > 0;
    }
    if (!starts) continue;
    chunks.push(words.slice(start, index));
    start = index;
  }
  chunks.push(words.slice(start));
  return chunks;
}

/** The chunker's training examples in one sentence, given where its bunsetsu start. */
export function boundaryChoices(words: readonly Word[], starts: ReadonlySet<number>): Choice[] {
  const features = new Features();
  const choices: Choice[] = [];
  let start = 0;
  for (let index = 1; index < words.length; index++) {
    const isBoundary = starts.has(words[index].token.start);
    describe(features, words, index, start);
    choices.push(yesOrNo(features, isBoundary));
    if (isBoundary) start = index;
  }
  return choices;
}
