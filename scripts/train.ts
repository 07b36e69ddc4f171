import { Argument, program } from 'commander';

/** In order: the detector learns from what the language models make of its texts. */
const TRAINERS = {
  names: async (corpora: string) => (await import('./train-names.ts')).trainNames(corpora),
  syntax: async (corpora: string) => (await import('./train-syntax.ts')).trainSyntax(corpora),
  order: async (corpora: string) => (await import('./train-order.ts')).trainOrder(corpora),
  detector: async (corpora: string) => (await import('./train-detector.ts')).trainDetector(corpora),
};

await program
  .name('npm run train --')
  .description('Trains the shipped models into public/models. The same corpora give the same files.')
  .addArgument(new Argument('[models...]', 'which to train; all by default').choices(Object.keys(TRAINERS)))
  .requiredOption('--data <folder>', 'the folder of *-train.jsonl.gz corpora')
  .action(async (chosen: string[], { data }: { data: string }) => {
    for (const [name, train] of Object.entries(TRAINERS)) {
      if (chosen.length === 0 || chosen.includes(name)) await train(data);
    }
  })
  .parseAsync();
