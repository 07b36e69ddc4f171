import { loadAsset } from '../src/cli/assets.ts';
import { loadDocuments } from '../src/cli/input.ts';
import { seededRandom, shuffled } from '../src/boosting/random.ts';
import { PERSON_LOCATION } from '../src/corpus/entity-types.ts';
import { labelsOf } from '../src/corpus/labels.ts';
import { f1 } from '../src/evaluation/counts.ts';
import { loadAnalyzer } from '../src/language/analyzer.ts';
import { adapt, lessonOf } from '../src/relations/adapt.ts';
import { detect, loadDetector, tuplesOf, type Detector } from '../src/relations/detector.ts';
import type { AnalysedDocument } from '../src/relations/training.ts';

const FOLDS = 3;
const DRAWS = 4;
const FEW_LABELS = 5;

/** Makes what a user has labelled out of a pool of fully labelled documents. */
type Labelling = (pool: AnalysedDocument[]) => AnalysedDocument[];

/**
 * F1 by entity pair of the adapted detector, on documents that it has not seen. Each third of the corpus
 * is tested in turn, after labelling several random draws from the rest.
 */
export async function adaptationCurve(path: string, sizes: number[]): Promise<Record<string, number>> {
  const [docs, analyzer, shipped] = await Promise.all([
    loadDocuments([path]),
    loadAnalyzer(loadAsset),
    loadDetector(loadAsset),
  ]);
  const documents = shuffled(docs, seededRandom(1)).map((doc) => ({ doc, analysis: analyzer.analyze(doc) }));
  const labellings: [string, Labelling][] = [
    ...sizes.map((size): [string, Labelling] => [`${size} documents`, (pool) => pool.slice(0, size)]),
    [`${FEW_LABELS} suggestions judged`, (pool) => judgeFew(pool, shipped, ({ related }) => related)],
    [`${FEW_LABELS} relations marked`, (pool) => judgeFew(pool, shipped, ({ gold }) => gold)],
  ];

  const curve: Record<string, number> = {};
  for (const [name, label] of labellings) {
    const tuples = [];
    for (let trial = 0; trial < FOLDS * DRAWS; trial++) {
      const isTested = (index: number) => index % FOLDS === trial % FOLDS;
      const pool = shuffled(
        documents.filter((_, index) => !isTested(index)),
        seededRandom(trial),
      );
      const detector = await adapt(
        shipped,
        label(pool).map((item) => lessonOf(item, PERSON_LOCATION)),
      );
      tuples.push(...documents.flatMap((item, index) => (isTested(index) ? tuplesIn(item, detector) : [])));
    }
    const found = tuples.filter(({ related }) => related);
    const right = found.filter(({ gold }) => gold).length;
    const gold = tuples.filter((tuple) => tuple.gold).length;
    curve[name] = Math.round(1000 * f1({ right, found: found.length, gold })) / 10;
  }
  return curve;
}

function tuplesIn({ doc, analysis }: AnalysedDocument, detector: Detector) {
  const labels = labelsOf(doc);
  return tuplesOf(detect(detector, analysis, PERSON_LOCATION)).map(({ antecedent, following, related }) => ({
    from: antecedent.id,
    to: following.id,
    related,
    gold: labels.verdictOn(antecedent, following) === 'related',
  }));
}

/** Judges the first few pairs that catch the eye, and marks no document done. */
function judgeFew(
  pool: AnalysedDocument[],
  shipped: Detector,
  catchesEye: (tuple: { related: boolean; gold: boolean }) => boolean,
): AnalysedDocument[] {
  const labelled: AnalysedDocument[] = [];
  let left = FEW_LABELS;
  for (const item of pool) {
    if (left === 0) break;
    const judgements = tuplesIn(item, shipped)
      .filter(catchesEye)
      .slice(0, left)
      .map(({ from, to, gold }) => ({
        from,
        to,
        annotator: 'user',
        verdict: gold ? ('related' as const) : ('unrelated' as const),
      }));
    left -= judgements.length;
    labelled.push({ ...item, doc: { ...item.doc, judgements, completions: [] } });
  }
  return labelled;
}
