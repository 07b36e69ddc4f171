import { PAPER_RULES } from '../centering/rules.ts';
import { centeringOf } from '../centering/stack.ts';
import type { Zero } from '../corpus/document.ts';
import { indexAt } from '../corpus/span.ts';
import { jsonlRecord } from '../formats/jsonl.ts';
import type { Analysis } from '../language/analysis.ts';
import { findRelations } from '../relations/detector.ts';
import { writeDetections, type PipelineOptions } from './pipeline.ts';

export interface AnalyzeOptions extends PipelineOptions {
  centering: 'improved' | 'paper';
}

/** How many candidate antecedents a zero pronoun lists. */
const RANKED = 20;

function withRankings(zeros: Zero[], analysis: Analysis, order: AnalyzeOptions['centering']) {
  const centering = centeringOf(
    analysis,
    order === 'paper' ? PAPER_RULES : { ...PAPER_RULES, improved: true },
  );
  return zeros.map((zero) => ({
    ...zero,
    ranking: centering.rankingAt(Math.max(0, indexAt(analysis.phrases, zero.start)), RANKED),
  }));
}

export function analyzeFiles(files: string[], options: AnalyzeOptions): Promise<void> {
  return writeDetections(files, options, findRelations, ({ doc, analysis, pairs }) => {
    const relations = pairs.map(({ antecedent, following, word, score }) => ({
      from: antecedent.id,
      to: following.id,
      word,
      score,
    }));
    const zeros = doc.zeros && withRankings(doc.zeros, analysis, options.centering);
    return [jsonlRecord({ ...doc, ...analysis, relations, zeros })];
  });
}
