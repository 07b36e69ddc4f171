import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Argument, program } from 'commander';

/** In order: each may learn from what the earlier ones make of its texts. */
const MODELS = ['names', 'syntax', 'order', 'detector'];

await program
  .name('npm run train --')
  .description('Trains the shipped models into public/models. The same corpora give the same files.')
  .addArgument(new Argument('[models...]', 'which to train; all by default').choices(MODELS))
  .requiredOption('--data <folder>', 'the folder of *-train.jsonl.gz corpora')
  .action(async (chosen: string[], { data }: { data: string }) => {
    for (const model of MODELS.filter((name) => chosen.length === 0 || chosen.includes(name))) {
      // A thread imports afresh, and so sees the weights that the one before it wrote.
      const script = JSON.stringify(import.meta.resolve(`./train-${model}.ts`));
      const thread = new Worker(`import(${script}).then(({ train }) => train(${JSON.stringify(data)}))`, {
        eval: true,
      });
      await once(thread, 'exit');
    }
  })
  .parseAsync();
