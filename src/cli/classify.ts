import { classifierOf } from '../boosting/arc-gv.ts';
import { patternText, readRules } from '../boosting/bact-files.ts';
import { byStrength, RuleIndex, type Rule } from '../boosting/classifier.ts';
import type { Forest } from '../boosting/forest.ts';
import { loadTrees, parseFile } from './bact-input.ts';

export function classifyFile(treesPath: string, modelPath: string, options: { rules?: boolean }): void {
  const { forest, classes } = loadTrees(treesPath);
  const { bias, rules } = parseFile(modelPath, readRules);
  if (rules.length === 0) throw new Error(`${modelPath} has no rules. Make a model with "yukari boost".`);
  const index = new RuleIndex(bias === undefined ? classifierOf(rules) : { bias, rules });
  const scores = index.scores(forest);
  const fired = options.rules ? firedByTree(index, forest) : [];
  const lines = Array.from(scores).flatMap((score, tree) => [
    `${classes[tree] ? '+1' : '-1'} ${score.toFixed(12)}`,
    ...(fired.at(tree) ?? []).map(({ pattern, weight }) => `  ${weight.toFixed(12)} ${patternText(pattern)}`),
  ]);
  process.stdout.write(`${lines.join('\n')}\n`);
  console.error(summary(classes, scores));
}

function firedByTree(index: RuleIndex, forest: Forest): Rule[][] {
  const fired = Array.from({ length: forest.size }, (): Rule[] => []);
  for (const [rule, trees] of index.matches(forest)) for (const tree of trees) fired[tree].push(rule);
  return fired.map((rules) => rules.sort(byStrength));
}

function summary(classes: Uint8Array, scores: Float64Array): string {
  const count = (test: (score: number, tree: number) => boolean) => scores.filter(test).length;
  const share = (part: number, whole: number) =>
    `${((100 * part) / (whole || 1)).toFixed(2)}% (${part}/${whole})`;
  const agreed = count((score, tree) => score > 0 === (classes[tree] === 1));
  const right = count((score, tree) => score > 0 && classes[tree] === 1);
  const found = count((score) => score > 0);
  const gold = count((_, tree) => classes[tree] === 1);
  return `Accuracy ${share(agreed, scores.length)}, precision ${share(right, found)}, recall ${share(right, gold)}`;
}
