import { Command } from 'commander';
import type { BoostOptions } from '../boost.ts';
import { wholeNumber } from '../options.ts';

export const boost = new Command('boost')
  .description("learn subtree rules from labelled trees, as BACT's bact_learn does")
  .argument('<trees>', 'one example a line, such as +1 (a(b)(c))')
  .argument('<model>', 'the file to write, one round a line')
  .option('-T, --rounds <n>', 'boosting rounds', wholeNumber(1), 10_000)
  .option('-L, --max-nodes <n>', 'the most nodes in a pattern (default: no limit)', wholeNumber(1))
  .option('-m, --min-support <n>', 'the fewest examples that a pattern must occur in', wholeNumber(1), 1)
  .action(async (trees: string, model: string, options: BoostOptions) => {
    const { boostFile } = await import('../boost.ts');
    boostFile(trees, model, options);
  });
