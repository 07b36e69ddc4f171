import { Command } from 'commander';
import { filesArgument, modelOption, typesOption } from '../options.ts';
import type { PipelineOptions } from '../pipeline.ts';

export const explain = new Command('explain')
  .summary('show the centering decision for every pair')
  .description(
    'Writes one JSON line for each candidate pair, with its stack, sorted order, CT, CS path and score.',
  )
  .addArgument(filesArgument())
  .addOption(modelOption())
  .addOption(typesOption())
  .addHelpText('after', '\nExample:\n  echo "葵は金沢に住む。来月、パリへ行く。" | yukari explain')
  .action(async (files: string[], options: PipelineOptions) => {
    await (await import('../explain.ts')).explainFiles(files, options);
  });
