// The core as a library, for Node and for bundlers. docs/command-and-library.md shows its use.

export type { Tree } from './boosting/tree.ts';
export type { Center, Stack } from './centering/center.ts';
export { PAPER_RULES, type CenteringRules } from './centering/rules.ts';
export { centeringOf, type Centering } from './centering/stack.ts';
export type { AnnotatedText, CorpusDocument, Judgement, Marker, Mention } from './corpus/document.ts';
export { ALL_TYPE_PAIRS, PERSON_LOCATION, type TypePair } from './corpus/entity-types.ts';
export { InputError, type Localized } from './corpus/input-error.ts';
export { textOf, type Span } from './corpus/span.ts';
export { readDocuments } from './formats/read.ts';
export type { Analysis, Bunsetsu, LoadAsset, NamedEntity, Token } from './language/analysis.ts';
export { loadAnalyzer, type Analyzer } from './language/analyzer.ts';
export { detect, detectorOf, loadDetector, tuplesOf, type Detector } from './relations/detector.ts';
export { explain } from './relations/explain.ts';
export type { Explanation, Pair, ScoredPair } from './relations/explanation.ts';
export { readModel, writeModel, type Model } from './relations/model-file.ts';
export { trainModel } from './relations/training.ts';
