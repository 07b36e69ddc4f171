import { Command, Option } from 'commander';
import { LIMITS } from '../../evaluation/limits.ts';
import type { EvaluateOptions } from '../evaluation.ts';
import { wholeNumber } from '../options.ts';

const oneOf = (flags: string, description: string, choices: string[]) =>
  new Option(flags, description).choices(choices).default(choices[0]);

export const evaluate = new Command('evaluate')
  .description('cross-validate every model on labelled documents, and print the paper’s tables')
  .argument('<corpus...>', 'labelled files, in any format that the app imports')
  .option('--folds <n>', 'folds, by document (default: 10)', wholeNumber(...LIMITS.folds))
  .option('--rounds <n>', 'boosting rounds (default: 1000)', wholeNumber(...LIMITS.rounds))
  .option('--max-nodes <n>', 'the most nodes in a rule (default: 5)', wholeNumber(...LIMITS.maxNodes))
  .option(
    '--min-support <n>',
    'the fewest pairs that a rule occurs in (default: 1)',
    wholeNumber(...LIMITS.minSupport),
  )
  .option('--seed <n>', 'fixes the folds and the bootstrap (default: 1)', wholeNumber(...LIMITS.seed))
  .option('--word-distance <n>', 'the n of WD (default: 10)', wholeNumber(...LIMITS.wordDistance))
  .option('--models <list>', 'some of wd,str,str-ct,str-cs,full (default: all)')
  .addOption(oneOf('--types <types>', 'the pairs to count', ['person-location', 'all']))
  .addOption(oneOf('--by <unit>', 'count pairs of mentions or of entities', ['mention', 'entity']))
  .addOption(
    oneOf('--scope <scope>', 'the pairs of the curves, intervals and tests', ['total', 'intra', 'inter']),
  )
  .addOption(oneOf('--format <format>', 'the form of the tables', ['text', 'markdown', 'latex', 'csv']))
  .addOption(new Option('--json', 'print one JSON object instead of the tables').conflicts('format'))
  .option('--svg <file>', 'write the recall-precision curves')
  .option('--published', 'add the paper’s own points to the curves')
  .option('--threads <n>', 'the most folds to train at once (default: one a core)', wholeNumber(1))
  .action(async (paths: string[], options: EvaluateOptions) => {
    const { evaluateFiles } = await import('../evaluation.ts');
    await evaluateFiles(paths, options);
  });
