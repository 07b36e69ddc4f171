import type { CorpusDocument } from '../corpus/document.ts';
import { indexAt, textOf, type Span } from '../corpus/span.ts';
import type { Analysis } from '../language/analysis.ts';
import { agreedJudgements } from './agreed.ts';
import { typeOfLabel } from './label-names.ts';

const SHORT_LABELS = new Map(['PER', 'LOC', 'ORG'].map((label) => [typeOfLabel(label), label]));

/** White space is written as tokens, so that the tokens joined with nothing give the text back. */
export function docRedRecord(doc: CorpusDocument, { sentences: found, tokens: words }: Analysis) {
  const { title, text, mentions = [] } = doc;
  const cuts = [0, text.length, ...[...words, ...mentions].flatMap(({ start, end }) => [start, end])];
  const edges = [...new Set(cuts)].sort((a, b) => a - b);
  const tokens = edges.slice(1).map((end, index) => ({ start: edges[index], end }));

  // A mention must lie in one sentence, so a boundary inside one is given up.
  const isInside = new Uint8Array(tokens.length);
  for (const { start, end } of mentions)
    isInside.fill(1, indexAt(tokens, start) + 1, indexAt(tokens, end - 1) + 1);
  const firsts = [0, ...found.slice(1).map(({ start }) => indexAt(tokens, start))].filter(
    (first) => !isInside[first],
  );
  const sentences = firsts.map((start, index): Span => ({
    start,
    end: firsts.at(index + 1) ?? tokens.length,
  }));

  const entities = [...new Set(mentions.map(({ entity }) => entity))];
  const places = new Map(entities.map((entity, place) => [entity, place]));
  const vertexSet = entities.map((): object[] => []);
  const vertices = new Map<number, { place: number; sentence: number }>();
  for (const mention of mentions) {
    const [first, last] = [indexAt(tokens, mention.start), indexAt(tokens, mention.end - 1)];
    const [place, sentence] = [places.get(mention.entity) ?? 0, indexAt(sentences, first)];
    const pos = [first, last + 1].map((token) => token - sentences[sentence].start);
    const type = SHORT_LABELS.get(mention.type) ?? mention.type;
    vertexSet[place].push({ name: textOf(text, mention), sent_id: sentence, pos, type });
    vertices.set(mention.id, { place, sentence });
  }

  const labels = agreedJudgements(doc).related.flatMap(({ from, to, type = 'related' }) => {
    const [head, tail] = [vertices.get(from), vertices.get(to)];
    if (!head || !tail) return [];
    const evidence = [...new Set([head.sentence, tail.sentence])].sort((a, b) => a - b);
    return { h: head.place, t: tail.place, r: type, evidence };
  });
  const sents = sentences.map(({ start, end }) =>
    tokens.slice(start, end).map((token) => textOf(text, token)),
  );
  const isLabelled = doc.judgements.length + doc.completions.length > 0;
  return { title, sents, vertexSet: doc.mentions && vertexSet, labels: isLabelled ? labels : undefined };
}
