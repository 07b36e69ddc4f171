// Scores the shipped tagger and the grouping of entities on labelled corpora: node scripts/score-names.ts FILE...
import { basename } from 'node:path';
import { loadAsset } from '../src/cli/assets.ts';
import { loadDocuments } from '../src/cli/input.ts';
import type { Mention } from '../src/corpus/document.ts';
import { IREX_TYPES } from '../src/corpus/entity-types.ts';
import { contains, sameSpan } from '../src/corpus/span.ts';
import { f1, noCounts, tally, type Counts } from '../src/evaluation/counts.ts';
import { loadAnalyzer } from '../src/language/analyzer.ts';
import { groupEntities } from '../src/language/names/entities.ts';
import { typeOf } from './train-names.ts';

type Count = (measure: string, isGold: boolean, isFound: boolean) => void;

const isIrex = (type: string) => IREX_TYPES.some((known) => known === type);
const isSame = (a: Mention, b: Mention) => sameSpan(a, b) && a.type === b.type;

/** Exact spans. A wrong name inside a span that the corpus leaves open does not count. */
function countNames(gold: readonly Mention[], found: readonly Mention[], count: Count): void {
  const open = gold.filter(({ type }) => !isIrex(type));
  const countName = ({ type }: Mention, isGold: boolean, isFound: boolean) => {
    count(type, isGold, isFound);
    if (type === 'PERSON' || type === 'LOCATION') count('PERSON+LOCATION', isGold, isFound);
  };
  for (const name of gold.filter(({ type }) => isIrex(type))) {
    countName(
      name,
      true,
      found.some((other) => isSame(name, other)),
    );
  }
  for (const name of found) {
    const isExcused = gold.some((other) => isSame(name, other)) || open.some((span) => contains(span, name));
    if (!isExcused) countName(name, false, true);
  }
}

/** Pairs of given mentions that are of one entity. */
function countLinks(text: string, gold: readonly Mention[], count: Count): void {
  const entities = groupEntities(text, gold);
  for (const [later, mention] of gold.entries()) {
    for (let earlier = 0; earlier < later; earlier++) {
      count(
        `grouping ${mention.type}`,
        gold[earlier].entity === mention.entity,
        entities[earlier] === entities[later],
      );
    }
  }
}

const analyzer = await loadAnalyzer(loadAsset);
for (const path of process.argv.slice(2)) {
  const measures = new Map<string, Counts>();
  const count: Count = (measure, isGold, isFound) => {
    const counts = measures.get(measure) ?? noCounts();
    measures.set(measure, counts);
    tally(counts, isGold, isFound);
  };
  for (const { text, mentions = [] } of await loadDocuments([path], { typeOf })) {
    countNames(mentions, analyzer.analyze({ text }).mentions, count);
    countLinks(text, mentions, count);
  }
  const scores = [...measures]
    .filter(([, { gold }]) => gold > 0)
    .map(([measure, counts]) => [measure, Number((100 * f1(counts)).toFixed(1))]);
  console.log(JSON.stringify({ corpus: basename(path), ...Object.fromEntries(scores) }));
}
