/** The feature trees of the paper's three learned models (sections 2.3, 2.4 and 3). */
import type { Center } from '../../centering/center.ts';
import type { CenteringRules } from '../../centering/rules.ts';
import { centeringOf } from '../../centering/stack.ts';
import { particlesOf, tailOf } from '../../centering/steps.ts';
import type { Analysis, NamedEntity } from '../../language/analysis.ts';
import { dependencyPath } from '../dependency-path.ts';
import type { Pair } from '../explanation.ts';
import { wordDistance } from '../pairs.ts';
import { binOf, chain, type FeatureTree, leaf, node } from './feature-tree.ts';
import { type Words, wordsOf } from './words.ts';

export type PaperFeatureSet = 'STR' | 'STR-CT' | 'STR-CS';

const NEXT_WORDS = 3;
/** A longer gap between the names is represented by the words at its two ends. */
const GAP_END = 6;
const LONGEST_GAP = 2 * GAP_END;
/** The nodes kept of a dependency arm or a CS path, counted from the name. */
const ARM_NODES = 4;
const CS_NODES = 5;

export function gapTree(words: Words, { antecedent, following }: Pair): FeatureTree {
  const [from, to] = [antecedent.endToken, following.firstToken];
  const whole = words.first(from, to, LONGEST_GAP + 1);
  if (whole.length <= LONGEST_GAP) return node('between', chain(whole));
  return node(
    'between',
    chain([...whole.slice(0, GAP_END), leaf('word:…'), ...words.last(from, to, GAP_END)]),
  );
}

/** How a bunsetsu attaches to its head: by its particles, or else by the class of its last word. */
function linkOf(analysis: Analysis, index: number): string {
  const phrase = analysis.phrases[index];
  const tail = tailOf(analysis, phrase);
  const last = tail.at(-1) ?? analysis.tokens[phrase.headToken];
  return particlesOf(tail).join('') || `<${last.pos.split('-')[0]}>`;
}

export function dependencyTree(analysis: Analysis, words: Words, pair: Pair): FeatureTree[] {
  const path = dependencyPath(analysis, pair);
  if (!path) return [];
  const { phrases } = analysis;
  const headOf = (index: number) => leaf(`head:${words.wordAt(phrases[index].headToken)}`, phrases[index]);

  function arm(indices: number[], name: FeatureTree): FeatureTree[] {
    const nodes = indices
      .slice(0, ARM_NODES)
      .map((index, height) =>
        node(`link:${linkOf(analysis, index)}`, [height === 0 ? name : headOf(index)], phrases[index]),
      );
    nodes.forEach((link, height) => nodes[height + 1]?.children.push(link));
    return nodes.slice(-1);
  }

  return [
    node('path', [
      headOf(path.top),
      ...arm(path.antecedent, leaf('end:antecedent', pair.antecedent)),
      ...arm(path.following, leaf('end:following', pair.following)),
      leaf(`arms:${path.antecedent.length}-${path.following.length}`),
    ]),
  ];
}

function structureTree(path: Center[]): FeatureTree {
  const nodes = path.map((center, index) => {
    const holds = index === path.length - 1 ? 'antecedent' : (center.mentions.at(-1)?.type ?? 'noun');
    return leaf(`center:${center.marker}:${holds}`, center);
  });
  return node('structure', chain(nodes));
}

export function paperFeatures(
  analysis: Analysis,
  featureSet: PaperFeatureSet,
  rules: CenteringRules,
): (pair: Pair) => FeatureTree {
  const words = wordsOf(analysis);
  const centering = centeringOf(analysis, rules);

  function nameTree(role: string, name: NamedEntity): FeatureTree {
    const next = chain(words.first(name.endToken, analysis.tokens.length, NEXT_WORDS));
    return node(role, [leaf(`type:${name.type}`, name), ...next], name);
  }

  function contextTree({ antecedent, following }: Pair): FeatureTree[] {
    if (featureSet === 'STR') return [];
    if (featureSet === 'STR-CT') return [leaf(`top:${centering.isTop(antecedent, following)}`, antecedent)];
    return [structureTree(centering.pathTo(antecedent, following, CS_NODES))];
  }

  return (pair) =>
    node('pair', [
      nameTree('antecedent', pair.antecedent),
      nameTree('following', pair.following),
      leaf(`sentences:${binOf(pair.following.sentence - pair.antecedent.sentence, [0, 1, 2])}`),
      leaf(`words:${binOf(wordDistance(pair), [0, 1, 3, 7, 15, 31])}`),
      gapTree(words, pair),
      ...dependencyTree(analysis, words, pair),
      ...contextTree(pair),
    ]);
}
