import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SITE } from '../src/cli/assets.ts';
import { loadDocuments } from '../src/cli/input.ts';
import { DICTIONARY_ASSET, NAMES_ASSET, SYNTAX_ASSET } from '../src/language/assets.ts';
import { timeInChromium } from './analysis/browser.ts';
import { runAnalyze, runStockKuromoji, type Usage } from './analysis/processes.ts';
import type { Benchmark } from './main.ts';

const RUNS = 5;
/** Start-up varies by about this share of itself, so no smaller cost can be told from it. */
const NOISE = 0.1;

const round = (value: number) => Number(value.toPrecision(3));
const rounded = (figures: object) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, round(value)]));
const median = (runs: Usage[]) => runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1];
const megabytesOf = async (asset: string) => (await stat(new URL(asset, SITE))).size / 1e6;

async function writeTexts(folder: string, texts: string[]): Promise<string> {
  const file = join(folder, 'texts.jsonl');
  await writeFile(file, texts.map((text) => JSON.stringify({ text })).join('\n'));
  return file;
}

/** The two take turns, so that a change in the machine's load falls on both. */
function compareProcesses(file: string): { analyze: Usage; kuromoji: Usage } {
  const runs = Array.from({ length: RUNS }, () => [runAnalyze(file), runStockKuromoji(file)]);
  return { analyze: median(runs.map(([ours]) => ours)), kuromoji: median(runs.map(([, stock]) => stock)) };
}

function longTexts(novel: string, articles: string[]): Record<string, string> {
  const news = articles.join('');
  const filled = (text: string) => text.repeat(Math.ceil(100_000 / text.length)).slice(0, 100_000);
  return {
    novel,
    unpunctuated: filled(news.replace(/[\p{P}\s]/gu, '')),
    katakana: filled(news.replace(/[^ァ-ヺー]/g, '')),
  };
}

/** Each text as one document, and ten times over. Growth is net of start-up: 10 is linear. */
async function measureGrowth(folder: string, texts: Record<string, string>) {
  const startUp = runAnalyze(await writeTexts(folder, ['雨だ。']));
  const cases = [];
  for (const [name, text] of Object.entries(texts)) {
    const once = runAnalyze(await writeTexts(folder, [text]));
    const tenfold = runAnalyze(await writeTexts(folder, [text.repeat(10)]));
    const net = (usage: Usage, key: keyof Usage) => Math.max(usage[key] - startUp[key], NOISE * startUp[key]);
    const growth = (key: keyof Usage) => round(net(tenfold, key) / net(once, key));
    cases.push({
      name,
      characters: text.length,
      once: rounded(once),
      tenfold: rounded(tenfold),
      timeGrowth: growth('cpuSeconds'),
      memoryGrowth: growth('megabytes'),
    });
  }
  return { startUp: rounded(startUp), cases };
}

const measure: Benchmark = async (data) => {
  const articles = (await loadDocuments([join(data, 'corpora/news-train.jsonl.gz')])).map(({ text }) => text);
  const novel = await readFile(join(data, 'texts/bocchan.txt'), 'utf8');
  const folder = await mkdtemp(join(tmpdir(), 'yukari-bench-'));
  try {
    const { analyze, kuromoji } = compareProcesses(await writeTexts(folder, articles));
    const { startUp, cases } = await measureGrowth(folder, longTexts(novel, articles));
    const browser = await timeInChromium(articles);
    const [ours, stock] = [browser.engine, browser.kuromoji].map(
      (each) => each.loadSeconds + each.workSeconds,
    );
    return {
      analyzeOverKuromoji: round(analyze.seconds / kuromoji.seconds),
      workerOverKuromoji: round(ours / stock),
      timeGrowth: Math.max(...cases.map(({ timeGrowth }) => timeGrowth)),
      memoryGrowth: Math.max(...cases.map(({ memoryGrowth }) => memoryGrowth)),
      modelMegabytes: round((await megabytesOf(NAMES_ASSET)) + (await megabytesOf(SYNTAX_ASSET))),
      dictionaryMegabytes: round(await megabytesOf(DICTIONARY_ASSET)),
      processes: { analyze: rounded(analyze), kuromoji: rounded(kuromoji), startUp },
      chromium: { engine: rounded(browser.engine), kuromoji: rounded(browser.kuromoji) },
      longTexts: cases,
    };
  } finally {
    await rm(folder, { recursive: true });
  }
};

export default measure;
