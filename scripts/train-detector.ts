import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { log } from '../src/boosting/arithmetic.ts';
import { type Classifier, mergeRules, type Rule, scaled } from '../src/boosting/classifier.ts';
import type { Forest } from '../src/boosting/forest.ts';
import { Subtrees } from '../src/boosting/subtrees.ts';
import { type Examples, finish } from '../src/boosting/training.ts';
import { loadAsset, SITE } from '../src/cli/assets.ts';
import { loadDocuments } from '../src/cli/input.ts';
import type { CorpusDocument } from '../src/corpus/document.ts';
import { ALL_TYPE_PAIRS, hasTypePair, PERSON_LOCATION } from '../src/corpus/entity-types.ts';
import { loadAnalyzer } from '../src/language/analyzer.ts';
import { DETECTOR_ASSET } from '../src/relations/detector.ts';
import { labelledPairs } from '../src/relations/examples.ts';
import { OTHER_TYPES } from '../src/relations/features/full.ts';
import { writeModel } from '../src/relations/model-file.ts';
import { trainWordChooser } from '../src/relations/relation-word/training.ts';
import {
  type AnalysedDocument,
  DEFAULT_TRAINING,
  examplesOf,
  startTraining,
  thresholdOf,
} from '../src/relations/training.ts';
import { readOwnTexts } from './own-texts.ts';

const WORD_CHOOSER = new URL('../src/relations/relation-word/chooser.json', import.meta.url);
const OTHER_TYPE_PAIRS = ALL_TYPE_PAIRS.filter(([a, b]) => !hasTypePair(PERSON_LOCATION, a, b));
const SETTINGS = { ...DEFAULT_TRAINING, rounds: 1500 };
/** Each seed's search proposes other rules. Their mean is steadier, and about a point better in cross-validation. */
const SEEDS = [1, 2, 3, 4, 5];
const LEAST_WEIGHT = 0.01;

/** An article counts as this many pairs at most, or the few long lists of places would outweigh all other prose. */
const PAIRS_PER_ARTICLE = 12;
/** The probability above which pairs of the other types are best called related. */
const OTHER_THRESHOLD = 0.33;

const logOddsOf = (probability: number) => log(probability / (1 - probability));

function rounded({ bias, rules }: Classifier): Classifier {
  const round = (weight: number) => Number(weight.toFixed(4));
  return {
    bias: round(bias),
    rules: rules.map(({ pattern, weight }) => ({ pattern, weight: round(weight) })),
  };
}

function trainMean(forest: Forest, examples: Examples): Classifier {
  const subtrees = new Subtrees(forest, SETTINGS.maxNodes);
  const runs = SEEDS.map((seed) =>
    finish(startTraining('FULL', subtrees, examples, { ...SETTINGS, seed })).classifier(),
  );
  return {
    bias: runs.reduce((sum, { bias }) => sum + bias, 0) / runs.length,
    rules: mergeRules(runs.flatMap(({ rules }) => scaled(rules, 1 / runs.length))).filter(
      ({ weight }) => Math.abs(weight) >= LEAST_WEIGHT,
    ),
  };
}

/** Rules for the pairs that are not a person and a place. They share no label with the rest, so the two sets add up. */
function trainOtherTypes(articles: AnalysedDocument[]): Classifier {
  const { forest, classes } = examplesOf(articles, 'FULL', OTHER_TYPE_PAIRS);
  const weights = articles.flatMap(({ doc, analysis }) => {
    const pairs = labelledPairs(doc, analysis, OTHER_TYPE_PAIRS);
    return pairs.map(() => Math.min(1, PAIRS_PER_ARTICLE / pairs.length));
  });
  return trainMean(forest, { classes, weights });
}

/** Trains the shipped detector and the chooser of relation words. It reads the shipped language models, so train those first. */
export async function train(corporaFolder: string): Promise<void> {
  const analyzer = await loadAnalyzer(loadAsset);
  // The corpora's own sentences and bunsetsu are left out: users' texts come without them.
  const analysed = (doc: CorpusDocument) => ({
    doc,
    analysis: analyzer.analyze({
      text: doc.text,
      mentions: doc.mentions?.filter(({ type }) => type !== 'OPTIONAL'),
    }),
  });
  const read = async (name: string) =>
    (await loadDocuments([join(corporaFolder, `${name}-train.jsonl.gz`)])).map(analysed);

  const texts = [...(await read('news')), ...(await readOwnTexts('training/')).map(analysed)];
  const { forest, classes } = examplesOf(texts, 'FULL', PERSON_LOCATION);
  const { bias, rules } = trainMean(forest, { classes });
  const others = trainOtherTypes(await read('wac'));
  const shift = logOddsOf(thresholdOf('FULL')) - logOddsOf(OTHER_THRESHOLD);
  const othersBias: Rule = {
    pattern: { label: `${OTHER_TYPES}pair`, children: [] },
    weight: others.bias + shift - bias,
  };

  const classifier = rounded({ bias, rules: mergeRules([...rules, othersBias, ...others.rules]) });
  await writeFile(
    new URL(DETECTOR_ASSET, SITE),
    writeModel({ featureSet: 'FULL', threshold: thresholdOf('FULL'), typePairs: ALL_TYPE_PAIRS, classifier }),
  );
  await writeFile(WORD_CHOOSER, JSON.stringify(rounded(trainWordChooser(texts))));
  console.error(`${DETECTOR_ASSET}: ${classifier.rules.length} rules`);
}
