import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from 'd3';
import { readRules } from '../src/boosting/bact-files.ts';
import type { Tree } from '../src/boosting/tree.ts';
import { loadAsset } from '../src/cli/assets.ts';
import { loadDocuments } from '../src/cli/input.ts';
import { PERSON_LOCATION } from '../src/corpus/entity-types.ts';
import { writeJsonlLine } from '../src/formats/jsonl.ts';
import { loadAnalyzer } from '../src/language/analyzer.ts';
import { labelledPairs } from '../src/relations/examples.ts';
import { featuresOf } from '../src/relations/features/feature-sets.ts';
import { EXPERIMENT_REACH } from '../src/relations/pairs.ts';
import type { AnalysedDocument } from '../src/relations/training.ts';
import { atPaperScale } from './long-documents.ts';
import type { Benchmark } from './main.ts';

const COMMAND = fileURLToPath(new URL('../lib/yukari.js', import.meta.url));
const FILES = { inter_0_GA: 4, inter_0_WO: 4, news: 5 };
/** The baseline has no way to say "no limit". */
const NO_LIMIT = 1e6;
const FOLDS = 10;
/** Makes a Node process end by printing its peak resident size, in kilobytes. */
const REPORT_MEMORY = `--import=data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

interface Folders {
  data: string;
  scratch: string;
}

interface Case {
  file: string;
  rounds: number;
  maxNodes?: number;
  minSupport?: number;
}

const measure: Benchmark = async (data) => {
  const folders = { data, scratch: mkdtempSync(join(tmpdir(), 'yukari-')) };
  try {
    run('g++', ['-O3', '-o', join(folders.scratch, 'baseline'), join(data, 'bact/baseline.cpp')]);
    const files = Object.entries(FILES).map(([file, maxNodes]) => ({ file, maxNodes }));
    const main = files.map((file) => race(folders, { ...file, rounds: 2000 }));
    // The baseline has no least support, and would take minutes over the other cases that are only timed.
    const others = files.flatMap(({ file, maxNodes }) => [
      race(folders, { file, maxNodes, rounds: 100 }),
      (file === 'inter_0_GA' ? race : time)(folders, { file, maxNodes, rounds: 10_000 }),
      time(folders, { file, maxNodes, rounds: 2000, minSupport: 2 }),
      race(folders, { file, rounds: 100 }),
      time(folders, { file, rounds: 2000 }),
    ]);
    const differenceFromBact = compareWithBact(folders);
    const paperScale = await atScale(folders);
    const speedup = Math.min(...main.map((result) => result.speedup));
    return { speedup, differenceFromBact, paperScale, cases: [...main, ...others] };
  } finally {
    rmSync(folders.scratch, { recursive: true });
  }
};
export default measure;

/** Times a whole process. */
function run(program: string, values: (string | number)[]) {
  const start = performance.now();
  const { status, error, stdout, stderr } = spawnSync(program, values.map(String), { encoding: 'utf8' });
  if (status !== 0) throw error ?? new Error(`${program} failed: ${stderr}`);
  return { seconds: rounded((performance.now() - start) / 1000), stdout, stderr };
}

const rounded = (value: number): number => Number(value.toPrecision(3));

function boost({ data, scratch }: Folders, { file, rounds, maxNodes, minSupport = 1 }: Case): number {
  const options = ['-T', rounds, '-m', minSupport, ...(maxNodes ? ['-L', maxNodes] : [])];
  const paths = [join(data, `bact/${file}.trees`), join(scratch, 'ours')];
  return run(process.execPath, [COMMAND, 'boost', ...options, ...paths]).seconds;
}

function baseline({ scratch }: Folders, trees: string, rounds: number, maxNodes = NO_LIMIT): number {
  return run(join(scratch, 'baseline'), [rounds, maxNodes, trees, join(scratch, 'theirs')]).seconds;
}

function time(folders: Folders, setting: Case) {
  return { ...setting, seconds: median([1, 2, 3], () => boost(folders, setting)) ?? NaN };
}

function race(folders: Folders, setting: Case) {
  const { seconds } = time(folders, setting);
  const { data, scratch } = folders;
  const baselineSeconds = baseline(
    folders,
    join(data, `bact/${setting.file}.trees`),
    setting.rounds,
    setting.maxNodes,
  );
  const difference = largestDifference(join(scratch, 'ours'), join(scratch, 'theirs'));
  return { ...setting, seconds, baselineSeconds, speedup: rounded(baselineSeconds / seconds), difference };
}

function compareWithBact(folders: Folders): number {
  boost(folders, { file: 'inter_0_GA', rounds: 10_000, maxNodes: 4 });
  return largestDifference(join(folders.scratch, 'ours'), join(folders.data, 'bact/inter_0_GA.model'));
}

/** Between two models' absolute coefficients, round by round. */
function largestDifference(...paths: [string, string]): number {
  const [ours, theirs] = paths.map((path) => readRules(readFileSync(path, 'utf8')).rules);
  if (ours.length !== theirs.length) throw new Error('The models differ in their number of rounds.');
  return rounded(
    Math.max(...ours.map(({ weight }, at) => Math.abs(Math.abs(weight) - Math.abs(theirs[at].weight)))),
  );
}

/** The whole experiment from raw files, against the baseline's one fold of STR-CS from ready trees. */
async function atScale(folders: Folders) {
  const articles = await loadDocuments([join(folders.data, 'corpora/news-train.jsonl.gz')]);
  const documents = atPaperScale(articles, await loadAnalyzer(loadAsset));
  const [corpus, fold] = [join(folders.scratch, 'long.jsonl'), join(folders.scratch, 'fold.trees')];
  writeFileSync(corpus, documents.map(({ doc }) => writeJsonlLine(doc)).join(''));
  const taught = documents.filter((_, index) => index % FOLDS !== FOLDS - 1);
  writeFileSync(fold, taught.flatMap(treeLines).join(''));

  const { seconds, stdout, stderr } = run(process.execPath, [
    REPORT_MEMORY,
    COMMAND,
    'evaluate',
    corpus,
    '--json',
  ]);
  const { pairs }: { pairs: number } = JSON.parse(stdout);
  const peakMegabytes = Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024);
  const baselineFoldSeconds = baseline(folders, fold, 1000, 5);
  const timeRatio = rounded(seconds / baselineFoldSeconds);
  return { pairs, cores: availableParallelism(), seconds, baselineFoldSeconds, timeRatio, peakMegabytes };
}

function treeLines({ doc, analysis }: AnalysedDocument): string[] {
  const treeOf = featuresOf(analysis, 'STR-CS');
  const pairs = labelledPairs(doc, analysis, PERSON_LOCATION, EXPERIMENT_REACH);
  return pairs.map((pair) => `${pair.related ? '+1' : '-1'} ${bracketed(treeOf(pair))}\n`);
}

/** BACT's files cannot quote, so brackets and blanks in a label are written as their codes. */
function bracketed({ label, children }: Tree): string {
  const safe = label.replaceAll(/[()\s]/g, (character) => `%${character.charCodeAt(0)}`);
  return `(${safe}${children.map(bracketed).join('')})`;
}
