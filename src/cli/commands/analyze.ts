import { Command, Option } from 'commander';
import type { AnalyzeOptions } from '../analyze.ts';
import { filesArgument, modelOption, typesOption } from '../options.ts';

export const analyze = new Command('analyze')
  .summary('find names, dependencies and relations')
  .description('Writes one JSON line for each document, with its sentences, entities, phrases and relations.')
  .addArgument(filesArgument())
  .addOption(modelOption())
  .addOption(typesOption())
  .addOption(
    new Option('--centering <order>', 'the order that ranks the antecedents of given zero pronouns')
      .choices(['improved', 'paper'])
      .default('improved'),
  )
  .addHelpText(
    'after',
    '\nExamples:\n  echo "葵は金沢に住む。" | yukari analyze\n  yukari analyze news.jsonl.gz --types all > found.jsonl',
  )
  .action(async (files: string[], options: AnalyzeOptions) => {
    await (await import('../analyze.ts')).analyzeFiles(files, options);
  });
