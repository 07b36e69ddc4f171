import { writeFileSync } from 'node:fs';
import { ArcGv } from '../boosting/arc-gv.ts';
import { writeRounds } from '../boosting/bact-files.ts';
import { Subtrees } from '../boosting/subtrees.ts';
import { loadTrees } from './bact-input.ts';
import { checkDestination } from './destination.ts';
import { warn } from './messages.ts';
import { progressLine } from './progress.ts';

export interface BoostOptions {
  rounds: number;
  maxNodes?: number;
  minSupport: number;
}

export function boostFile(treesPath: string, modelPath: string, options: BoostOptions): void {
  checkDestination(modelPath, [treesPath]);
  const { forest, classes } = loadTrees(treesPath);
  if (!classes.includes(0) || !classes.includes(1)) {
    throw new Error(`${treesPath} has examples of only one class. Give both +1 and -1 examples.`);
  }
  const training = new ArcGv(new Subtrees(forest, options.maxNodes ?? Infinity), { classes }, options);
  const progress = progressLine();
  try {
    while (!training.done) {
      training.step();
      if (training.round % 100 === 0) progress.show('Boosting', training.round / options.rounds);
    }
  } finally {
    progress.clear();
  }
  if (training.round === 0) {
    throw new Error(`No pattern occurs in ${options.minSupport} examples. Give a lower -m.`);
  }
  writeFileSync(modelPath, writeRounds(training.history));
  if (training.round < options.rounds) {
    warn(`Stopped after round ${training.round}: its rule separates the two classes.`);
  }
}
