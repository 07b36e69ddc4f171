#!/usr/bin/env node
import { program } from 'commander';
import { boost } from './commands/boost.ts';
import { classify } from './commands/classify.ts';
import { convert } from './commands/convert.ts';
import { evaluate } from './commands/evaluate.ts';
import { serve } from './commands/serve.ts';

// Each command imports its work only when it runs, so that none pays for another's start-up.
program
  .name('yukari')
  .description('Finds relations between people and places in Japanese text, and shows why.');
for (const command of [serve, evaluate, convert, boost, classify]) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`yukari: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
