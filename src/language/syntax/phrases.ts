import type { Phrase } from '../../corpus/document.ts';
import { indexAt, type Span } from '../../corpus/span.ts';
import type { Token } from '../analysis.ts';
import { Features } from '../chooser.ts';
import { chunk, wordsOf } from './chunker.ts';
import { mainLine } from './main-line.ts';
import type { SyntaxModel } from './model.ts';
import { parse } from './parser.ts';
import { traitsOf } from './traits.ts';
import { WordReader } from './words.ts';

export interface TokenizedText {
  text: string;
  sentences: readonly Span[];
  /** At least one for each sentence. */
  sentenceTokens: readonly Token[][];
  asides: readonly Span[];
}

export interface PhraseFinder {
  /** Bunsetsu that tile each sentence. `ruling` may settle whether one starts at an offset. */
  find(input: TokenizedText, ruling: (offset: number) => boolean | undefined): Phrase[];
  /** The index among a bunsetsu's tokens of its last content word outside parentheses. */
  headToken(tokens: Token[], asides: readonly Span[]): number;
}

export function phraseFinder(model: SyntaxModel): PhraseFinder {
  const reader = new WordReader();
  const features = new Features();

  const find: PhraseFinder['find'] = ({ text, sentences, sentenceTokens, asides }, ruling) => {
    const phrases: Phrase[] = [];
    sentences.forEach((sentence, number) => {
      const words = wordsOf(text, mainLine(sentenceTokens[number], asides), model.compounds, reader);
      const chunks = chunk(model.boundaries, features, words, ruling);
      const traits = chunks.map((each) => traitsOf(each, reader));
      const first = phrases.length;
      parse(model.heads, model.kinds, features, traits).forEach(({ head, kind }, index) => {
        phrases.push({
          start: index === 0 ? sentence.start : chunks[index][0].token.start,
          end: head < 0 ? sentence.end : chunks[index + 1][0].token.start,
          head: head < 0 ? -1 : first + head,
          kind,
        });
      });
    });
    return phrases;
  };

  const headToken: PhraseFinder['headToken'] = (tokens, asides) => {
    const outside = mainLine(tokens, asides);
    return indexAt(tokens, outside[reader.headOf(outside)].start);
  };

  return { find, headToken };
}
