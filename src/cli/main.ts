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
import { describeFailure, warn } from './messages.ts';

// A reader such as `head` may leave before the end, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  warn(describeFailure(error));
  process.exit(1);
});

// Each command imports its work only when it runs, so that none pays for another's start-up.
program
  .name('yukari')
  .description('Finds relations between people and places in Japanese text, and shows why.')
  .version(version)
  .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '')) });
for (const command of [serve, analyze, explain, train, evaluate, convert, boost, classify]) {
  program.addCommand(command.copyInheritedSettings(program));
}

try {
  await program.parseAsync();
} catch (error) {
  warn(describeFailure(error));
  process.exitCode = 1;
}
