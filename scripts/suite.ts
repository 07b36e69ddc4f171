import type { AnnotatedText, CorpusDocument, Mention } from '../src/corpus/document.ts';
import { PERSON_LOCATION } from '../src/corpus/entity-types.ts';
import { pairKey } from '../src/corpus/labels.ts';
import { overlaps } from '../src/corpus/span.ts';
import type { Analyzer } from '../src/language/analyzer.ts';
import { detect, type Detector } from '../src/relations/detector.ts';
import type { Pair } from '../src/relations/explanation.ts';

/** Whether these are the document's related entities, no more and no fewer. A name stands for the one that it overlaps. */
export function isExact({ mentions = [], judgements }: CorpusDocument, found: readonly Pair[]): boolean {
  const entityAt = (name: Mention) =>
    mentions.find((gold) => gold.type === name.type && overlaps(gold, name))?.entity ?? -1;
  const entityOf = (id: number) => mentions.find((mention) => mention.id === id)?.entity ?? -1;
  const wanted = new Set(judgements.map(({ from, to }) => pairKey(entityOf(from), entityOf(to))));
  const keys = new Set(found.map((pair) => pairKey(entityAt(pair.antecedent), entityAt(pair.following))));
  return keys.size === wanted.size && [...keys].every((key) => wanted.has(key));
}

/** The share of the texts that come out with exactly the right pairs. */
export function scoreSuite(suite: readonly CorpusDocument[], analyzer: Analyzer, detector: Detector) {
  const relatedIn = (input: AnnotatedText) =>
    detect(detector, analyzer.analyze(input), PERSON_LOCATION).filter(({ related }) => related);
  const rate = (inputOf: (doc: CorpusDocument) => AnnotatedText) =>
    suite.filter((doc) => isExact(doc, relatedIn(inputOf(doc)))).length / suite.length;
  return { namesGiven: rate((doc) => doc), rawText: rate(({ text }) => ({ text })) };
}
