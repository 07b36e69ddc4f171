import { Argument, program } from 'commander';

/** Each benchmark is a module beside this one whose default export measures on a data folder. */
export type Benchmark = (data: string) => Promise<Record<string, unknown>>;

await program
  .name('npm run bench --')
  .description('Measures the built product: run `npm run build` first.')
  .addArgument(
    new Argument('<name>').choices([
      'analysis',
      'learner',
      'live',
      'experiments',
      'annotation',
      'review',
      'storage',
    ]),
  )
  .requiredOption('--data <folder>', 'the data folder that docs/benchmarks.md describes')
  .option('--json', 'print one line of JSON')
  .action(async (name: string, { data, json }: { data: string; json?: boolean }) => {
    const { default: measure }: { default: Benchmark } = await import(`./${name}.ts`);
    console.log(JSON.stringify(await measure(data), undefined, json ? undefined : 2));
  })
  .parseAsync();
