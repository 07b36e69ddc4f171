import { InputError, type Localized } from '../corpus/input-error.ts';
import type { Rule } from './classifier.ts';
import { patternOf, stepsOf, type Step, type Tree } from './tree.ts';

export function lineError(line: number, { en, ja }: Localized): InputError {
  return new InputError({ en: `Line ${line}: ${en}`, ja: `${line} 行目: ${ja}` });
}

const NO_RULE = {
  en: 'this is not a rule. Give a model that "yukari boost" or bact_learn wrote.',
  ja: '規則として読めません。yukari boost または bact_learn が出力したモデルを指定してください。',
};

/** A pattern's labels in preorder, with a `)` for each step back up: (R(a)(b)) is `R a ) b`. */
export function patternText(pattern: Tree): string {
  return stepsOf(pattern)
    .map(({ climb, label }) => ') '.repeat(climb) + label)
    .join(' ');
}

/** The model as bact_learn writes it: a line a round, with its coefficient and its pattern. */
export function writeRounds(history: readonly Rule[]): string {
  return history.map(({ pattern, weight }) => `${weight.toFixed(12)} ${patternText(pattern)}\n`).join('');
}

/**
 * Reads bact_learn's rounds, or the rules that `bact_mkmodel -O` makes of them. Only the latter start
 * with a bias.
 */
export function readRules(text: string): { bias?: number; rules: Rule[] } {
  const rules: Rule[] = [];
  let bias: number | undefined;
  text.split(/\r\n?|\n/).forEach((line, index) => {
    if (line.trim() === '') return;
    const [number, ...tokens] = line.split(/[ \t]+/).filter(Boolean);
    const weight = Number(number);
    const pattern = readPattern(tokens);
    if (Number.isFinite(weight) && pattern) rules.push({ pattern, weight });
    else if (Number.isFinite(weight) && tokens.length === 0 && index === 0) bias = weight;
    else throw lineError(index + 1, NO_RULE);
  });
  return { bias, rules };
}

function readPattern(tokens: string[]): Tree | undefined {
  const steps: Step[] = [];
  let depth = 0;
  let climb = 0;
  for (const label of tokens) {
    if (label === ')') {
      climb++;
      continue;
    }
    if (label.includes('(') || (climb > 0 && climb >= depth)) return undefined;
    steps.push({ climb, label });
    depth += 1 - climb;
    climb = 0;
  }
  return steps.length > 0 ? patternOf(steps) : undefined;
}
