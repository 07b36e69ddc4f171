import { writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { ALL_TYPE_PAIRS, PERSON_LOCATION } from '../corpus/entity-types.ts';
import { byScope, f1, precision, recall, type Scope } from '../evaluation/counts.ts';
import { crossValidate } from '../evaluation/cross-validation.ts';
import { curveChart } from '../evaluation/curve-chart.ts';
import { toSvg } from '../evaluation/drawing.ts';
import type { LIMITS } from '../evaluation/limits.ts';
import { differencesTable, intervalsTable, pairsTable, resultsTable } from '../evaluation/paper-tables.ts';
import { type Result, resultsOf, scoredModels } from '../evaluation/results.ts';
import { type Run, type Unit, viewOf } from '../evaluation/run.ts';
import { trainerCount } from '../evaluation/schedule.ts';
import { DEFAULT_EXPERIMENT, type ExperimentSettings, type Model, MODELS } from '../evaluation/settings.ts';
import { significanceOf } from '../evaluation/significance.ts';
import { type Material, materialOf, studyOf } from '../evaluation/study.ts';
import { toCsv, toLatex, toMarkdown, toPlainText } from '../evaluation/table-formats.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { loadAsset } from './assets.ts';
import { checkDestination } from './destination.ts';
import { loadDocuments } from './input.ts';
import { warn } from './messages.ts';
import { type ProgressLine, progressLine } from './progress.ts';
import { withTrainers } from './trainers.ts';

const WRITERS = { text: toPlainText, markdown: toMarkdown, latex: toLatex, csv: toCsv };
const FIGURE_WIDTH = 640;

export interface EvaluateOptions extends Partial<Record<keyof typeof LIMITS, number>> {
  models?: string;
  types: 'person-location' | 'all';
  by: Unit;
  scope: Scope;
  format: keyof typeof WRITERS;
  json?: boolean;
  svg?: string;
  published?: boolean;
  threads?: number;
}

export async function evaluateFiles(paths: string[], options: EvaluateOptions): Promise<void> {
  const { models, types, by, scope, format, json, svg, published, threads, ...numbers } = options;
  const settings = { ...DEFAULT_EXPERIMENT, ...numbers, models: modelsNamed(models) };
  if (svg) checkDestination(svg, paths);
  const progress = progressLine();
  const run = await readMaterials(paths, types, progress)
    .then((materials) => train(materials, settings, threads ?? availableParallelism(), progress))
    .finally(() => progress.clear());

  const view = viewOf(run.pairs, by);
  const scored = scoredModels(run, view);
  const results = resultsOf(view, scored);
  const significance = significanceOf(run, view, scored, scope);
  if (json) {
    const report = {
      settings: { ...run.settings, types, by, scope },
      documents: run.documents.length,
      pairs: view.items.doc.length,
      models: Object.fromEntries(results.map((result) => [result.name, measuresOf(result)])),
      bootstrap: significance,
    };
    console.log(JSON.stringify(report));
  } else {
    const tables = [
      pairsTable(view.items, by, 'en'),
      resultsTable(results, by, 'en'),
      intervalsTable(results, significance, scope, 'en'),
      differencesTable(significance, scope, 'en'),
    ];
    process.stdout.write(
      tables
        .filter(({ rows }) => rows.length > 0)
        .map(WRITERS[format])
        .join('\n'),
    );
  }
  if (svg)
    await writeFile(
      svg,
      toSvg(curveChart(results, { scope, published, language: 'en', width: FIGURE_WIDTH })),
    );
}

function modelsNamed(list = MODELS.join()): Model[] {
  const names = list.toUpperCase().split(',');
  const unknown = names.find((name) => !MODELS.some((model) => model === name));
  if (unknown === undefined) return MODELS.filter((model) => names.includes(model));
  throw new Error(`There is no model "${unknown}". Give --models some of ${MODELS.join().toLowerCase()}.`);
}

async function readMaterials(
  paths: string[],
  types: EvaluateOptions['types'],
  progress: ProgressLine,
): Promise<Material[]> {
  const documents = await loadDocuments(paths);
  const done = documents.filter(({ completions }) => completions.length > 0);
  if (done.length === 0) {
    throw new Error(
      'No document has labelled relations, so there is nothing to measure. Give a labelled corpus.',
    );
  }
  if (done.length < documents.length) {
    warn(`Left out ${documents.length - done.length} of ${documents.length} documents, which are not done.`);
  }
  const analyzer = await loadAnalyzer(loadAsset);
  return done.map((doc, id) => {
    progress.show('Analysing', id / done.length);
    return materialOf(
      { ...doc, id },
      analyzer.analyze(doc),
      types === 'all' ? ALL_TYPE_PAIRS : PERSON_LOCATION,
    );
  });
}

function train(
  materials: Material[],
  settings: ExperimentSettings,
  cores: number,
  progress: ProgressLine,
): Promise<Run> {
  const study = studyOf(materials, settings, { pace: () => setImmediate() });
  return withTrainers(trainerCount(study.run, cores), (trainers) =>
    crossValidate(study, trainers, ({ model, fold, fraction }) => {
      progress.show(`Training ${model}, fold ${fold + 1} of ${study.run.settings.folds}:`, fraction);
    }),
  );
}

function measuresOf({ counts, curves }: Result) {
  return byScope((scope) => ({
    ...counts[scope],
    precision: precision(counts[scope]),
    recall: recall(counts[scope]),
    f1: f1(counts[scope]),
    averagePrecision: curves[scope].averagePrecision,
  }));
}
