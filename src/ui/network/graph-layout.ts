import { extent, forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3';
import type { NetworkNode } from '../../relations/network.ts';
import { createPacer } from '../../worker/pacer.ts';
import { shortened, widthOf } from '../figures/label.ts';
import type { ShownTie } from './tie-view.ts';

export const LABEL_SIZE = 14;

export interface PlacedNode extends NetworkNode {
  x: number;
  y: number;
}

export interface GraphLayout {
  nodes: PlacedNode[];
  edges: { tie: ShownTie; source: PlacedNode; target: PlacedNode }[];
  frame: { x: number; y: number; width: number; height: number };
}

const TICKS = 300;
const MARGIN = 70;
/** A small graph is not blown up to fill its room. */
const SMALLEST_FRAME = [720, 440];

const labelRadius = ({ name }: PlacedNode) => Math.max(26, widthOf(shortened(name), LABEL_SIZE) / 2 + 2);

/** A force layout run to rest in slices, so that the page stays responsive. The same ties give the same picture. */
export async function layOutGraph(ties: readonly ShownTie[], signal: AbortSignal): Promise<GraphLayout> {
  const placed = new Map<string, PlacedNode>();
  function place(node: NetworkNode): PlacedNode {
    // d3 gives a node that is nowhere its first position.
    const known = placed.get(node.key) ?? { ...node, x: NaN, y: NaN };
    placed.set(node.key, known);
    return known;
  }
  const edges = ties.map((tie) => ({ tie, source: place(tie.ends[0]), target: place(tie.ends[1]) }));
  const nodes = [...placed.values()];

  const simulation = forceSimulation(nodes)
    .force('ties', forceLink(edges).distance(55))
    .force('apart', forceManyBody().strength(-170))
    .force('across', forceX().strength(0.09))
    .force('down', forceY().strength(0.14))
    .stop();
  const pace = createPacer(signal);
  for (let tick = 0; tick < TICKS; tick++) {
    // Not from the start: nodes must be able to pass each other while the graph untangles.
    if (tick === TICKS / 2) simulation.force('labels', forceCollide(labelRadius).iterations(2));
    simulation.tick();
    await pace();
  }

  const [[x, width], [y, height]] = (['x', 'y'] as const).map((axis, index) => {
    const [low = 0, high = 0] = extent(nodes, (node) => node[axis]);
    const size = Math.max(high - low + MARGIN * (axis === 'x' ? 2 : 1), SMALLEST_FRAME[index]);
    return [(low + high - size) / 2, size];
  });
  return { nodes, edges, frame: { x, y, width, height } };
}
