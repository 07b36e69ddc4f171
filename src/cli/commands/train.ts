import { Command, Option } from 'commander';
import { filesArgument, typesOption } from '../options.ts';
import type { TrainOptions } from '../train.ts';

export const train = new Command('train')
  .summary('train a detector on labelled documents')
  .description('Trains a detector for --model, or for a corpus in the app.')
  .addArgument(filesArgument())
  .requiredOption('--out <file>', 'where to write the model')
  .addOption(
    new Option('--features <set>', 'FULL, or one of the models of the paper')
      .choices(['full', 'str', 'str-ct', 'str-cs'])
      .default('full'),
  )
  .option('--from-scratch', 'train FULL on these documents alone, not on top of the shipped detector')
  .addOption(typesOption())
  .addHelpText(
    'after',
    '\nExample:\n  yukari train labelled.jsonl --out mine.json && yukari analyze new.txt --model mine.json',
  )
  .action(async (files: string[], options: TrainOptions) => {
    await (await import('../train.ts')).trainOnFiles(files, options);
  });
