import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

/** Loaded into each measured process, to report on descriptor 3 as it exits. */
const REPORTER = `import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** kuromoji as its README uses it, on each line's `text`. It writes nothing. */
const STOCK_KUROMOJI = `const lines = require('node:fs').readFileSync(process.argv[1], 'utf8').split('\\n');
require('kuromoji').builder({ dicPath: 'node_modules/kuromoji/dict' }).build((error, tokenizer) => {
  if (error) throw error;
  for (const line of lines) tokenizer.tokenize(JSON.parse(line).text);
});`;

function runNode(args: string[]): Usage {
  const reporter = `data:text/javascript,${encodeURIComponent(REPORTER)}`;
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', reporter, ...args], {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`A measured process failed: ${output[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output[3] ?? '');
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

export const runAnalyze = (file: string): Usage => runNode(['lib/yukari.js', 'analyze', file]);

export const runStockKuromoji = (file: string): Usage =>
  runNode(['--input-type=commonjs', '--eval', STOCK_KUROMOJI, file]);
