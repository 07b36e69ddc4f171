import type { DictionaryEntry } from '../corpus/corpus.ts';
import type { AnnotatedText, Mention } from '../corpus/document.ts';
import { indexAt, type Span } from '../corpus/span.ts';
import type { Analysis, Bunsetsu, LoadAsset, Located, NamedEntity, Token } from './analysis.ts';
import { findBrackets } from './brackets.ts';
import { cutTokens } from './cut-tokens.ts';
import { inLockstep, type Staged } from './lockstep.ts';
import { groupEntities } from './names/entities.ts';
import { loadTagger } from './names/tagger.ts';
import { settleSentences } from './settle-sentences.ts';
import { markAppositions } from './syntax/apposition.ts';
import { applyCorrections } from './syntax/corrections.ts';
import { asidesOf } from './syntax/main-line.ts';
import { loadSyntaxModel } from './syntax/model.ts';
import { phraseFinder } from './syntax/phrases.ts';
import { loadTokenizer } from './tokenizer.ts';

export interface Analyzer {
  /**
   * Uses whatever the document gives as it is, and finds the rest. Tagged mentions are numbered from 0.
   * A given mention that crosses a given sentence boundary belongs to the sentence that it ends in.
   */
  analyze(doc: AnnotatedText, dictionary?: readonly DictionaryEntry[]): Analysis;
  /** The same for a few dozen short documents, in less time than one by one. */
  analyzeAll(docs: readonly AnnotatedText[]): Analysis[];
}

export async function loadAnalyzer(loadAsset: LoadAsset): Promise<Analyzer> {
  const loading = loadTokenizer(loadAsset);
  const [tokenizer, tagger, syntax] = await Promise.all([
    loading,
    loadTagger(loadAsset, loading),
    loadSyntaxModel(loadAsset),
  ]);
  const finder = phraseFinder(syntax);

  /** A sentence of nothing but ruby or invisible characters still gets a token. */
  function tokenize(text: string, sentence: Span): Token[] {
    const tokens = tokenizer.tokenize(text, sentence);
    return tokens.length > 0
      ? tokens
      : [{ ...sentence, surface: ' ', lemma: ' ', pos: '記号-空白', form: '' }];
  }

  function tag(
    text: string,
    sentences: Span[],
    tokens: Token[],
    dictionary: readonly DictionaryEntry[],
  ): Mention[] {
    const names = tagger.tag(text, sentences, tokens, dictionary);
    const entities = groupEntities(text, names);
    return names.map(({ start, end, type }, id) => ({
      id,
      start,
      end,
      type,
      entity: entities[id],
      tagged: true,
    }));
  }

  function* analyzing(doc: AnnotatedText, dictionary: readonly DictionaryEntry[] = []): Staged<Analysis> {
    const { text, corrections = [] } = doc;
    const sentences = settleSentences(doc);
    if (sentences.length === 0)
      return { text, sentences, tokens: [], mentions: [], phrases: [], brackets: [] };
    const sentenceTokens = sentences.map((sentence) => tokenize(text, sentence));
    const uncut: Token[] = [];
    for (const tokens of sentenceTokens) for (const token of tokens) uncut.push(token);
    const brackets = sentences.flatMap((sentence) => findBrackets(text, sentence));
    const asides = asidesOf(text, brackets);
    yield;

    const names = doc.mentions ?? tag(text, sentences, uncut, dictionary);
    yield;

    const given = doc.phrases?.length ? doc.phrases : undefined;
    const spans = given ?? finder.find({ text, sentences, sentenceTokens, asides }, rulingOf(doc, names));
    yield;

    const edges: number[] = [];
    for (const { start, end } of [...names, ...spans]) edges.push(start, end);
    const tokens = cutTokens(text, uncut, edges);

    const phrases = spans.map(({ start, end, head, kind }): Bunsetsu => {
      const { sentence, firstToken, endToken } = locate({ start, end }, sentences, tokens);
      const headToken = firstToken + finder.headToken(tokens.slice(firstToken, endToken), asides);
      return { start, end, head, kind, sentence, firstToken, endToken, headToken };
    });
    const mentions = names.map((name): NamedEntity => {
      const { id, start, end, type, entity, tagged } = name;
      const { sentence, firstToken, endToken } = locate(name, sentences, tokens);
      const phrase = Math.max(0, indexAt(phrases, tokens[endToken - 1].start));
      return { id, start, end, type, entity, tagged, sentence, firstToken, endToken, phrase };
    });

    const analysis = { text, sentences, tokens, mentions, phrases, brackets };
    if (!given) markAppositions(analysis);
    applyCorrections(phrases, corrections);
    return analysis;
  }

  return {
    analyze: (doc, dictionary) => inLockstep([analyzing(doc, dictionary)])[0],
    analyzeAll: (docs) => inLockstep(docs.map((doc) => analyzing(doc))),
  };
}

/** A span that holds no token, being ruby or white space, takes the one before it. */
function locate({ start, end }: Span, sentences: readonly Span[], tokens: readonly Token[]): Located {
  const last = Math.max(0, indexAt(tokens, end - 1));
  let firstToken = last;
  while (firstToken > 0 && tokens[firstToken - 1].start >= start) firstToken--;
  return { sentence: indexAt(sentences, tokens[last].start), firstToken, endToken: last + 1 };
}

/** A bunsetsu starts wherever a linguist's ruling needs one, and never inside a person's name. */
function rulingOf({ corrections = [] }: AnnotatedText, names: readonly Mention[]) {
  const starts = new Set(corrections.flatMap(({ start, headStart }) => [start, headStart]));
  const persons = names.filter(({ type }) => type === 'PERSON');
  return (offset: number): boolean | undefined => {
    if (starts.has(offset)) return true;
    const person = indexAt(persons, offset - 1);
    return person >= 0 && offset < persons[person].end ? false : undefined;
  };
}
