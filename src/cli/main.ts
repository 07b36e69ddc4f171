#!/usr/bin/env node
import { program } from 'commander';
import { version } from '../../package.json';
import { analyze } from './commands/analyze.ts';
import { boost } from './commands/boost.ts';
import { classify } from './commands/classify.ts';
import { convert } from './commands/convert.ts';
import { evaluate } from './commands/evaluate.ts';
import { explain } from './commands/explain.ts';
import { serve } from './commands/serve.ts';
import { train } from './commands/train.ts';

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, path }: NodeJS.ErrnoException = error;
  return code === 'ENOENT' && path ? `There is no file or folder at ${path}. Check the path.` : error.message;
}

// A reader such as `head` may leave before the end, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  throw error;
});

// Each command imports its work only when it runs, so that none pays for another's start-up.
program
  .name('yukari')
  .description('Finds relations between people and places in Japanese text, and shows why.')
  .version(version);
for (const command of [serve, analyze, explain, train, evaluate, convert, boost, classify]) {
  program.addCommand(command);
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(`yukari: ${describe(error)}`);
  process.exitCode = 1;
}
