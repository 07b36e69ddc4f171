import { Command, Option } from 'commander';
import { OFFSET_UNITS } from '../../formats/offset-units.ts';
import { OUTPUT_FORMAT_NAMES } from '../../formats/output-formats.ts';
import type { ConvertOptions } from '../convert.ts';
import { filesArgument, typesOption } from '../options.ts';

export const convert = new Command('convert')
  .summary('convert documents from one format to another')
  .description('Converts any files that the app imports, and says what the new format cannot hold.')
  .addArgument(filesArgument())
  .addOption(
    new Option('--to <format>', 'the format to write')
      .choices([...OUTPUT_FORMAT_NAMES, 'backup'])
      .makeOptionMandatory(),
  )
  .option('--out <path>', 'a file, a .zip, or for brat a folder (default: standard output)')
  .option('--skip-broken', 'convert the documents that can be read, and list the others')
  .option('--text-column <name>', 'the column of a table that holds the text')
  .option('--keep-labels', 'write labels as they are, where PER would become PERSON')
  .addOption(
    new Option('--offsets <unit>', 'what offsets count, where a file fits several').choices(OFFSET_UNITS),
  )
  .addOption(
    new Option('--features <set>', 'the trees for --to bact')
      .choices(['str', 'str-ct', 'str-cs', 'full'])
      .default('str-cs'),
  )
  .addOption(typesOption())
  .addHelpText('after', '\nExample:\n  yukari convert labelled.jsonl --to brat --out labelled')
  .action(async (files: string[], options: ConvertOptions) => {
    await (await import('../convert.ts')).convertFiles(files, options);
  });
