import { type Rule, RuleIndex } from '../boosting/classifier.ts';
import type { Localized } from '../corpus/input-error.ts';
import type { FeatureSet } from '../relations/features/feature-sets.ts';
import { wordingOfRule } from '../relations/wording.ts';
import { thin } from './curve.ts';
import { addressOf, type PairAddress } from './mistakes.ts';
import { RELATED, SPARE } from './run.ts';
import { runTasks } from './schedule.ts';
import type { Study } from './study.ts';
import type { TrainerHandle } from './trainer.ts';

export interface LearnedRule extends Rule {
  wording: Localized;
  /** The pairs that it matches, and those of them that are related. */
  matched: number;
  related: number;
  /** A few matched pairs, of the class that it votes for where there are any. */
  examples: (PairAddress & { related: boolean })[];
}

const EXAMPLES = 3;

/** Trains one model on all the documents, and yields its rules. They explain; they measure nothing. */
export async function* learnedRules(
  { run, forest }: Study,
  featureSet: FeatureSet,
  trainer: TrainerHandle,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<LearnedRule> {
  const trees = forest(featureSet);
  const task = { featureSet, learnsFrom: () => true };
  await runTasks({ run, forest: () => trees }, [task], [trainer], (_, { fraction }) =>
    onProgress?.(fraction),
  );

  const isRelated = (pair: number) => run.pairs.label[pair] === RELATED;
  for (const [rule, matches] of new RuleIndex(await trainer.classifier()).matches(await trees)) {
    const counted = matches.filter((pair) => run.pairs.label[pair] !== SPARE);
    const agreeing = counted.filter((pair) => isRelated(pair) === rule.weight > 0);
    yield {
      ...rule,
      wording: wordingOfRule(rule.pattern),
      matched: counted.length,
      related: rule.weight > 0 ? agreeing.length : counted.length - agreeing.length,
      examples: thin(agreeing.length > 0 ? agreeing : counted, EXAMPLES).map((pair) => ({
        ...addressOf(run, pair),
        related: isRelated(pair),
      })),
    };
  }
}
