// Scores the shipped detector on the suites, and FULL without each of its parts: node scripts/ablate.ts NEWS-TRAIN
import { sigmoid } from '../src/boosting/arithmetic.ts';
import { ForestBuilder } from '../src/boosting/forest.ts';
import { Subtrees } from '../src/boosting/subtrees.ts';
import { finish } from '../src/boosting/training.ts';
import { PAPER_RULES } from '../src/centering/rules.ts';
import { loadAsset } from '../src/cli/assets.ts';
import { loadDocuments } from '../src/cli/input.ts';
import type { CorpusDocument } from '../src/corpus/document.ts';
import { PERSON_LOCATION } from '../src/corpus/entity-types.ts';
import { labelsOf } from '../src/corpus/labels.ts';
import { f1, noCounts, tally } from '../src/evaluation/counts.ts';
import type { Analysis } from '../src/language/analysis.ts';
import { loadAnalyzer } from '../src/language/analyzer.ts';
import { loadDetector, tuplesOf } from '../src/relations/detector.ts';
import { fullFeatures, NOT } from '../src/relations/features/full.ts';
import { candidatePairs } from '../src/relations/pairs.ts';
import { readingOf } from '../src/relations/reading/reading.ts';
import { DEFAULT_TRAINING, startTraining, thresholdOf } from '../src/relations/training.ts';
import { readOwnTexts } from './own-texts.ts';
import { isExact, scoreSuite } from './suite.ts';

interface Ablation {
  /** The labels of the facts to leave out. */
  facts?: RegExp;
  anaphors?: false;
  ownTexts?: false;
}

const ABLATIONS: Record<string, Ablation> = {
  nothing: {},
  'parallel sentences': { facts: /^parallel/ },
  anaphors: { anaphors: false },
  'the improved centering order': { facts: /^likely-subject/ },
  'ties and subjects': { facts: /^(?:tie|best-tie|subject:|agent|thing|passed)/ },
  competition: { facts: /^(?:rival|claimed|unclaimed|elsewhere|nowhere-else|other-venue|beside-claimant)/ },
  events: { facts: /^(?:venue|ever-venue|other-venue|stage|day|same-event|debut-gap|go-between)/ },
  'nested places, teams and offices': { facts: /^(?:nest|through|side|office)/ },
  'own training texts': { ownTexts: false },
};
const FOLDS = 5;

const analyzer = await loadAnalyzer(loadAsset);
const analysed = (role: 'news' | 'own' | 'suite') => (doc: CorpusDocument, index: number) => {
  const analysis = analyzer.analyze({ text: doc.text, mentions: doc.mentions });
  const pairs = candidatePairs(analysis, PERSON_LOCATION);
  return { role, fold: index % FOLDS, doc, analysis, pairs, labels: labelsOf(doc) };
};
const texts = [
  ...(await loadDocuments([process.argv[2]])).map(analysed('news')),
  ...(await readOwnTexts('training/')).map(analysed('own')),
  ...(await readOwnTexts('suite/check.txt')).map(analysed('suite')),
];
const examples = texts.flatMap((text) =>
  text.pairs.map(({ antecedent, following }) => ({
    text,
    related: text.labels.classOf(antecedent, following),
  })),
);

function subtreesOf({ facts, anaphors }: Ablation): Subtrees {
  const forest = new ForestBuilder();
  for (const { analysis, pairs } of texts) {
    const reading =
      anaphors === false ? readingOf(analysis, ({ mentions }) => mentions) : readingOf(analysis);
    for (const { label, children } of pairs.map(fullFeatures(reading, PAPER_RULES))) {
      forest.add({ label, children: children.filter((fact) => !facts?.test(fact.label.replace(NOT, ''))) });
    }
  }
  return new Subtrees(forest.build(), DEFAULT_TRAINING.maxNodes);
}

function shareSentence({ mentions }: Analysis, ...entities: [number, number]): boolean {
  const [one, other] = entities.map((id) => mentions.filter(({ entity }) => entity === id));
  return one.some(({ sentence }) => other.some((mention) => mention.sentence === sentence));
}

/** F1 by entity pair on held-out articles, and the share of the suite that the folds' models get exactly. */
function crossValidate(ablation: Ablation) {
  const subtrees = subtreesOf(ablation);
  const classes = examples.map(({ related }) => Number(related ?? false));
  const [total, inter] = [noCounts(), noCounts()];
  const exact: boolean[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const teaches = (text: (typeof texts)[number]) =>
      text.role === 'news' ? text.fold !== fold : text.role === 'own' && ablation.ownTexts !== false;
    const weights = examples.map(({ text, related }) => Number(related !== undefined && teaches(text)));
    const outputs = finish(startTraining('FULL', subtrees, { classes, weights }, DEFAULT_TRAINING)).scores();
    let next = 0;
    for (const text of texts) {
      const scores = text.pairs.map(() => sigmoid(outputs[next++]));
      const tuples = tuplesOf(
        text.pairs.map((pair, at) => ({
          ...pair,
          score: scores[at],
          related: scores[at] > thresholdOf('FULL'),
        })),
      );
      if (text.role === 'suite')
        exact.push(
          isExact(
            text.doc,
            tuples.filter(({ related }) => related),
          ),
        );
      if (text.role !== 'news' || teaches(text)) continue;
      for (const { antecedent, following, related } of tuples) {
        const isGold = text.labels.verdictOn(antecedent, following) === 'related';
        tally(total, isGold, related);
        if (!shareSentence(text.analysis, antecedent.entity, following.entity)) tally(inter, isGold, related);
      }
    }
  }
  return { total: f1(total), inter: f1(inter), suite: exact.filter(Boolean).length / exact.length };
}

function report(name: string, figures: Record<string, number>): void {
  const cells = Object.entries(figures).map(([key, value]) => `${key} ${(100 * value).toFixed(1)}`);
  console.log(`${name}: ${cells.join(', ')}`);
}

const shipped = await loadDetector(loadAsset);
for (const file of ['suite/dev.txt', 'suite/check.txt']) {
  report(`Shipped, ${file}`, scoreSuite(await readOwnTexts(file), analyzer, shipped));
}
for (const [part, ablation] of Object.entries(ABLATIONS)) report(`Without ${part}`, crossValidate(ablation));
