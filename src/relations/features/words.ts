import type { Analysis, NamedEntity } from '../../language/analysis.ts';
import { isAmount } from '../reading/surface.ts';
import { type FeatureTree, leaf } from './feature-tree.ts';

/** A text as feature trees see it: dictionary forms, with each name replaced by its type. */
export interface Words {
  /** The name that covers a token. */
  nameAt(token: number): NamedEntity | undefined;
  /** A token's dictionary form, or its name's type in angle brackets. */
  wordAt(token: number): string;
  /** Leaves for the first `limit` words in a range of tokens. A name counts as one word. */
  first(from: number, to: number, limit: number): FeatureTree[];
  /** The same for the last `limit` words. */
  last(from: number, to: number, limit: number): FeatureTree[];
}

export function wordsOf({ tokens, mentions }: Analysis): Words {
  const names = tokens.map((): NamedEntity | undefined => undefined);
  // Most corpora do not mark dates and sums, and a model must read a text alike with and without them.
  for (const mention of mentions) {
    if (!isAmount(mention.type)) names.fill(mention, mention.firstToken, mention.endToken);
  }

  function wordAt(token: number): string {
    const name = names[token];
    if (name) return `<${name.type}>`;
    return tokens[token].pos === '名詞-数' ? '<NUMBER>' : tokens[token].lemma;
  }

  const leafAt = (token: number) => leaf(`word:${wordAt(token)}`, names[token] ?? tokens[token]);

  function first(from: number, to: number, limit: number): FeatureTree[] {
    const leaves: FeatureTree[] = [];
    for (let at = from; at < to && leaves.length < limit; at = names[at]?.endToken ?? at + 1) {
      leaves.push(leafAt(at));
    }
    return leaves;
  }

  function last(from: number, to: number, limit: number): FeatureTree[] {
    const leaves: FeatureTree[] = [];
    for (let at = to - 1; at >= from && leaves.length < limit; at = (names[at]?.firstToken ?? at) - 1) {
      leaves.push(leafAt(at));
    }
    return leaves.reverse();
  }

  return { nameAt: (token) => names[token], wordAt, first, last };
}
