import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { log } from '../src/boosting/arithmetic.ts';
import { type Classifier, mergeRules, type Rule } from '../src/boosting/classifier.ts';
import { Subtrees } from '../src/boosting/subtrees.ts';
import { finish } from '../src/boosting/training.ts';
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
  trainModel,
} from '../src/relations/training.ts';
import { readOwnTexts } from './own-texts.ts';

const WORD_CHOOSER = new URL('../src/relations/relation-word/chooser.json', import.meta.url);
const OTHER_TYPE_PAIRS = ALL_TYPE_PAIRS.filter(([a, b]) => !hasTypePair(PERSON_LOCATION, a, b));
const SETTINGS = { ...DEFAULT_TRAINING, rounds: 1500 };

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

/** Rules for the pairs that are not a person and a place. They share no label with the rest, so the two sets add up. */
function trainOtherTypes(articles: AnalysedDocument[]): Classifier {
  const { forest, classes } = examplesOf(articles, 'FULL', OTHER_TYPE_PAIRS);
  const weights = articles.flatMap(({ doc, analysis }) => {
    const pairs = labelledPairs(doc, analysis, OTHER_TYPE_PAIRS);
    return pairs.map(() => Math.min(1, PAIRS_PER_ARTICLE / pairs.length));
  });
  const subtrees = new Subtrees(forest, SETTINGS.maxNodes);
  return finish(startTraining('FULL', subtrees, { classes, weights }, SETTINGS)).classifier();
}

/** Trains the shipped detector and the chooser of relation words. It reads the shipped language models, so train those first. */
export async function trainDetector(corporaFolder: string): Promise<void> {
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
  const model = trainModel(texts, 'FULL', PERSON_LOCATION, SETTINGS);
  const { bias, rules } = model.classifier;
  const others = trainOtherTypes(await read('wac'));
  const shift = logOddsOf(thresholdOf('FULL')) - logOddsOf(OTHER_THRESHOLD);
  const othersBias: Rule = {
    pattern: { label: `${OTHER_TYPES}pair`, children: [] },
    weight: others.bias + shift - bias,
  };

  const classifier = rounded({ bias, rules: mergeRules([...rules, othersBias, ...others.rules]) });
  await writeFile(
    new URL(DETECTOR_ASSET, SITE),
    writeModel({ ...model, typePairs: ALL_TYPE_PAIRS, classifier }),
  );
  await writeFile(WORD_CHOOSER, JSON.stringify(rounded(trainWordChooser(texts))));
  console.error(`${DETECTOR_ASSET}: ${classifier.rules.length} rules`);
}
