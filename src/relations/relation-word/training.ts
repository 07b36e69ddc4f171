import type { Classifier } from '../../boosting/classifier.ts';
import { ForestBuilder } from '../../boosting/forest.ts';
import { Logistic } from '../../boosting/logistic.ts';
import { Subtrees } from '../../boosting/subtrees.ts';
import { finish } from '../../boosting/training.ts';
import { type Span, textOf } from '../../corpus/span.ts';
import { pairOf } from '../pairs.ts';
import { readingOf } from '../reading/reading.ts';
import type { AnalysedDocument } from '../training.ts';
import { candidatesOf } from './candidates.ts';

const MAX_NODES = 4;
const SETTINGS = { rounds: 3000, l2: 3, sizeDiscount: 0.9, shrinkage: 0.2, breadth: 30 };

/** Whether two words are one, allowing for a stem such as 亡くな beside 亡くなっ. */
function isSameWord(text: string, a: Span | undefined, b: Span | undefined): boolean {
  if (!a || !b) return a === b;
  const [shorter, longer] = [textOf(text, a), textOf(text, b)].sort((x, y) => x.length - y.length);
  return longer.startsWith(shorter) && longer.length <= 2 * shorter.length;
}

/** Learns to choose among the candidates, from the relations whose word, or lack of one, is among them. */
export function trainWordChooser(documents: Iterable<AnalysedDocument>): Classifier {
  const forest = new ForestBuilder();
  const classes: number[] = [];
  for (const { doc, analysis } of documents) {
    const reading = readingOf(analysis);
    for (const { from, to, word, verdict } of doc.judgements) {
      const [one, other] = [from, to].map((id) => analysis.mentions.find((mention) => mention.id === id));
      if (verdict !== 'related' || !one || !other) continue;
      const candidates = candidatesOf(reading, pairOf(one, other));
      const rights = candidates.map((candidate) => Number(isSameWord(doc.text, candidate.word, word)));
      if (!rights.includes(1)) continue;
      for (const { tree } of candidates) forest.add(tree);
      classes.push(...rights);
    }
  }
  return finish(new Logistic(new Subtrees(forest.build(), MAX_NODES), { classes }, SETTINGS)).classifier();
}
