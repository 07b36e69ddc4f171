import * as fc from 'fast-check';
import type { Forest } from './forest.ts';
import { readTreeFile } from './tree-file.ts';
import type { Tree } from './tree.ts';

export const readTrees = readTreeFile;

/** A tree from its brackets, such as `(a(b)(c))`. */
export const tree = (brackets: string): Tree => treeAt(readTrees(`+1 ${brackets}`).forest, 0);

/** Small trees over few labels, so that patterns repeat within and between them. */
export function anyTree(maxNodes: number): fc.Arbitrary<Tree> {
  const node = fc.record({ label: fc.constantFrom('a', 'b', 'c'), parent: fc.nat() });
  return fc.array(node, { minLength: 1, maxLength: maxNodes, size: 'max' }).map((drawn) => {
    const nodes = drawn.map(({ label }): Tree => ({ label, children: [] }));
    for (let at = 1; at < nodes.length; at++) nodes[drawn[at].parent % at].children.push(nodes[at]);
    return nodes[0];
  });
}

/** The tree with this index, as objects. */
export function treeAt({ roots, labels, label, up }: Forest, index: number): Tree {
  const nodes: Tree[] = [];
  for (let node = roots[index]; node < roots[index + 1]; node++) {
    const tree = { label: labels[label[node]], children: [] };
    if (up[node] > 0) nodes[nodes.length - up[node]].children.push(tree);
    nodes.push(tree);
  }
  return nodes[0];
}
