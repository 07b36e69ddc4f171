import { plainDocument, type CorpusDocument, type Mention } from '../src/corpus/document.ts';
import { PERSON_LOCATION } from '../src/corpus/entity-types.ts';
import type { Span } from '../src/corpus/span.ts';
import type { Analyzer } from '../src/language/analyzer.ts';
import { labelledPairs } from '../src/relations/examples.ts';
import { EXPERIMENT_REACH } from '../src/relations/pairs.ts';
import type { AnalysedDocument } from '../src/relations/training.ts';

/** The candidate pairs of the paper's corpus (its Table 1). */
const PAPER_PAIRS = 236_142;

/** The fewest at which the news articles give that many pairs. */
const ARTICLES_PER_DOCUMENT = 18;

/** Joins consecutive articles into long documents, until these have as many pairs as the paper's corpus. */
export function atPaperScale(articles: CorpusDocument[], analyzer: Analyzer): AnalysedDocument[] {
  const documents: AnalysedDocument[] = [];
  for (let pairs = 0, first = 0; pairs < PAPER_PAIRS; first += ARTICLES_PER_DOCUMENT) {
    if (first >= articles.length) throw new Error(`The articles give only ${pairs} pairs.`);
    const doc = joined(articles.slice(first, first + ARTICLES_PER_DOCUMENT));
    const analysis = analyzer.analyze(doc);
    pairs += labelledPairs(doc, analysis, PERSON_LOCATION, EXPERIMENT_REACH).length;
    documents.push({ doc, analysis });
  }
  return documents;
}

/** Names in different articles are different entities, and unrelated. */
function joined(articles: CorpusDocument[]): CorpusDocument {
  const doc = plainDocument(articles[0].title, '');
  const mentions: Mention[] = [];
  const sentences: Span[] = [];
  for (const article of articles) {
    const offset = doc.text.length;
    const firstId = Math.max(-1, ...mentions.flatMap(({ id, entity }) => [id, entity])) + 1;
    const moved = ({ start, end }: Span) => ({ start: start + offset, end: end + offset });
    doc.text += `${article.text}\n`;
    sentences.push(...(article.sentences ?? []).map(moved));
    for (const mention of article.mentions ?? []) {
      mentions.push({
        ...mention,
        ...moved(mention),
        id: firstId + mention.id,
        entity: firstId + mention.entity,
      });
    }
    for (const { from, to, verdict } of article.judgements) {
      doc.judgements.push({ annotator: 'joined', from: firstId + from, to: firstId + to, verdict });
    }
  }
  const done = { annotator: 'joined', typePairs: PERSON_LOCATION, mentions: mentions.map(({ id }) => id) };
  return { ...doc, mentions, sentences, completions: [done] };
}
