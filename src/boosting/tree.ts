/** A labelled ordered tree: an example, or a pattern that may occur in one. */
export interface Tree {
  label: string;
  children: Tree[];
}

/** One node of a pattern in preorder: `climb` steps up from the node before, then down to `label`. */
export interface Step {
  climb: number;
  label: string;
}

export function stepsOf(pattern: Tree): Step[] {
  const steps: Step[] = [];
  const pending = [{ node: pattern, depth: 0 }];
  let previousDepth = -1;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, depth } = next;
    steps.push({ climb: previousDepth + 1 - depth, label: node.label });
    previousDepth = depth;
    for (const child of node.children.toReversed()) pending.push({ node: child, depth: depth + 1 });
  }
  return steps;
}

export function patternOf(steps: readonly Step[]): Tree {
  const path: Tree[] = [];
  for (const { climb, label } of steps) {
    const node = { label, children: [] };
    path.length -= climb;
    path.at(-1)?.children.push(node);
    path.push(node);
  }
  return path[0];
}

interface TreeOf<Node> {
  label: string;
  children: readonly Node[];
}

/** The nodes of `tree` on which the pattern first occurs, in the pattern's preorder; undefined if none. */
export function matchedNodes<Node extends TreeOf<Node>>(pattern: Tree, tree: Node): Node[] | undefined {
  let nodes = matchAt(pattern, tree);
  for (const child of tree.children) nodes ??= matchedNodes(pattern, child);
  return nodes;
}

/** Giving each child of the pattern the leftmost child that fits never rules out a match. */
function matchAt<Node extends TreeOf<Node>>(pattern: Tree, node: Node): Node[] | undefined {
  if (pattern.label !== node.label) return undefined;
  const nodes = [node];
  let next = 0;
  for (const wanted of pattern.children) {
    let found: Node[] | undefined;
    while (!found && next < node.children.length) found = matchAt(wanted, node.children[next++]);
    if (!found) return undefined;
    nodes.push(...found);
  }
  return nodes;
}
