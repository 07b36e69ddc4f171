import type { AnnotatedText, Phrase } from '../../corpus/document.ts';
import { contains, textOf } from '../../corpus/span.ts';
import type { Token } from '../analysis.ts';
import { findBrackets } from '../brackets.ts';
import { tableOf, trainChooser } from '../chooser.ts';
import { cutTokens } from '../cut-tokens.ts';
import type { Tokenizer } from '../tokenizer.ts';
import { boundaryChoices, type Compounds, wordsOf } from './chunker.ts';
import { asidesOf, mainLine } from './main-line.ts';
import type { SyntaxModel } from './model.ts';
import { arcChoices } from './parser.ts';
import { traitsOf } from './traits.ts';
import { WordReader } from './words.ts';

interface ParsedSentence {
  text: string;
  /** Its main line. */
  tokens: Token[];
  /** With `head` counted from the first of them. */
  phrases: Phrase[];
  starts: Set<number>;
}

const DATE_JOINT =
  /(?<=明治|大正|昭和|平成|令和)(?=\p{Nd}+年)|(?<=\p{Nd}年)(?=\p{Nd}+月)|(?<=\p{Nd}月)(?=\p{Nd}+日)/u;

/** The Kyoto convention is 平成|７年|１月|１７日, but the Wikipedia treebank leaves a date whole. */
function cutDates(text: string, phrases: readonly Phrase[]): Phrase[] {
  const result: Phrase[] = [];
  const lastParts = phrases.map((phrase) => {
    const words = textOf(text, phrase);
    let { start } = phrase;
    const parts = words.includes('（') ? [words] : words.split(DATE_JOINT);
    for (const part of parts.slice(0, -1)) {
      result.push({ start, end: start + part.length, head: result.length + 1, kind: 'D' });
      start += part.length;
    }
    return result.push({ ...phrase, start }) - 1;
  });
  for (const index of lastParts) result[index].head = lastParts[result[index].head] ?? -1;
  return result;
}

function parsedSentences(doc: AnnotatedText, tokenizer: Tokenizer): ParsedSentence[] {
  const { text, sentences = [] } = doc;
  const phrases = cutDates(text, doc.phrases ?? []);
  return sentences.flatMap((sentence) => {
    const first = phrases.findIndex((phrase) => contains(sentence, phrase));
    const own = phrases.filter((phrase) => contains(sentence, phrase));
    if (own.length === 0) return [];
    return {
      text,
      tokens: mainLine(tokenizer.tokenize(text, sentence), asidesOf(text, findBrackets(text, sentence))),
      phrases: own.map((phrase) => ({ ...phrase, head: phrase.head - first })),
      starts: new Set(own.map((phrase) => phrase.start)),
    };
  });
}

/** The words that the treebanks cut at one place in at least a fifth of their occurrences. */
function findCompounds(sentences: readonly ParsedSentence[]): Compounds {
  const cutsOf = new Map<string, number[]>();
  for (const { tokens, starts } of sentences) {
    for (const { surface, start, end } of tokens) {
      let cut = end - start - 1;
      while (cut > 0 && !starts.has(start + cut)) cut--;
      const cuts = cutsOf.get(surface) ?? [];
      cuts.push(cut);
      cutsOf.set(surface, cuts);
    }
  }
  const compounds = new Map<string, number>();
  for (const [surface, cuts] of cutsOf) {
    const share = (cut: number) => cuts.filter((each) => each === cut).length / cuts.length;
    const usual = [...new Set(cuts)].find((cut) => cut > 0 && cut < surface.length && share(cut) >= 0.2);
    if (usual !== undefined) compounds.set(surface, usual);
  }
  return compounds;
}

function parserChoices(
  { text, tokens, phrases, starts }: ParsedSentence,
  compounds: Compounds,
  reader: WordReader,
) {
  const words = wordsOf(text, cutTokens(text, tokens, [...starts]), compounds, reader);
  const chunks = phrases.map((phrase) => words.filter(({ token }) => contains(phrase, token)));
  return chunks.every((chunk) => chunk.length > 0)
    ? [
        arcChoices(
          chunks.map((chunk) => traitsOf(chunk, reader)),
          phrases,
        ),
      ]
    : [];
}

/** Learns the chunker and the parser from documents that have sentences and phrases. */
export function trainSyntaxModel(treebank: readonly AnnotatedText[], tokenizer: Tokenizer): SyntaxModel {
  const reader = new WordReader();
  const sentences = treebank.flatMap((doc) => parsedSentences(doc, tokenizer));
  const compounds = findCompounds(sentences);
  const boundaries = sentences.flatMap(({ text, tokens, starts }) =>
    boundaryChoices(wordsOf(text, tokens, compounds, reader), starts),
  );
  const arcs = sentences.flatMap((sentence) => parserChoices(sentence, compounds, reader));
  const heads = arcs.flatMap((choices) => choices.heads);
  const kinds = arcs.flatMap((choices) => choices.kinds);
  return {
    compounds,
    boundaries: tableOf(trainChooser(boundaries, { epochs: 6, rate: 0.2, dropout: 0.1 }), 22, 0.02),
    heads: tableOf(trainChooser(heads, { epochs: 5, rate: 0.08, dropout: 0.2 }), 21, 0.04),
    kinds: tableOf(trainChooser(kinds, { epochs: 4, rate: 0.15, dropout: 0.1 }), 18, 0.08),
  };
}
