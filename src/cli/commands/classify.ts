import { Command } from 'commander';

export const classify = new Command('classify')
  .description("print each tree's given class and its score, as BACT's bact_classify does")
  .argument('<trees>', 'one example a line, such as +1 (a(b)(c)); a dummy class will do')
  .argument('<model>', 'a model from "yukari boost", bact_learn or bact_mkmodel -O')
  .option('--rules', 'list the rules that occur in each tree, strongest first')
  .action(async (trees: string, model: string, options: { rules?: boolean }) => {
    const { classifyFile } = await import('../classify.ts');
    classifyFile(trees, model, options);
  });
