import { ArcGv } from '../src/boosting/arc-gv.ts';
import { forestOf } from '../src/boosting/forest.ts';
import { Logistic } from '../src/boosting/logistic.ts';
import { seededRandom } from '../src/boosting/random.ts';
import { Subtrees } from '../src/boosting/subtrees.ts';
import { finish } from '../src/boosting/training.ts';

/** A model of each loss on seeded random trees, as JSON, which keeps every bit of a number. */
export function sampleModels() {
  const random = seededRandom(3);
  const draw = (count) => Math.floor(random() * count);
  const grow = (depth) => ({
    label: String(draw(12)),
    children: Array.from({ length: draw(depth + 1) }, () => grow(depth - 1)),
  });
  const trees = Array.from({ length: 1500 }, () => grow(4));
  const classes = trees.map(({ children }) => Number(draw(5) < children.length));
  const subtrees = new Subtrees(forestOf(trees), 4);
  const trainings = [
    new ArcGv(subtrees, { classes }, { rounds: 1000 }),
    new Logistic(subtrees, { classes }, { rounds: 500 }),
  ];
  return JSON.stringify(trainings.map((training) => finish(training).classifier()));
}
