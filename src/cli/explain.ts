import type { Center } from '../centering/center.ts';
import { centeringOf } from '../centering/stack.ts';
import { textOf, type Span } from '../corpus/span.ts';
import { detect } from '../relations/detector.ts';
import { writeDetections, type Detection, type PipelineOptions } from './pipeline.ts';

/** Lists of phrases stop at this length, or the output for a novel would grow with its square. */
const LISTED = 200;

function* explanationsOf({ doc, number, analysis, pairs }: Detection) {
  const centering = centeringOf(analysis);
  const words = (span: Span) => textOf(analysis.text, span);
  const marked = (center: Center) => `${center.marker}:${words(center)}`;

  for (const { antecedent, following, related, score, word } of pairs) {
    const stack = Object.entries(centering.stackAt(following.phrase));
    const path = centering.pathTo(antecedent, following, LISTED);
    yield {
      document: String(doc.given?.id ?? number),
      antecedent: words(antecedent),
      following: words(following),
      offsets: [antecedent.start, following.start],
      stack: Object.fromEntries(
        stack.map(([marker, centers]) => [marker, centers.slice(-LISTED).map(words)]),
      ),
      ranking: centering.rankingAt(following.phrase, LISTED).map(words),
      ct: centering.isTop(antecedent, following),
      cs_path: path.length > 0 ? [words(following), ...path.map(marked)] : [],
      related,
      score,
      word: word?.lemma,
      modality: word?.modality,
    };
  }
}

export const explainFiles = (files: string[], options: PipelineOptions): Promise<void> =>
  writeDetections(
    files,
    options,
    (detector, analyses, types) => analyses.map((analysis) => detect(detector, analysis, types)),
    explanationsOf,
  );
