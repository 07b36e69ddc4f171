/** Where a mention stands: the middle of its first line, in the coordinates of the text. */
export interface Point {
  x: number;
  y: number;
}

export interface Page {
  width: number;
  lineHeight: number;
  /** Half the height of a mention's box. */
  reach: number;
  /** The empty margin on each side of the text. */
  gutter: number;
}

/** The part of the text that is in view. */
export interface View {
  top: number;
  bottom: number;
}

/** Arcs that share a gap or a margin keep this far apart. */
const LANE = 3;
const CORNER = 6;
/** A far end is drawn in by steps of this, a whole number of dashes, so that they hold still on scrolling. */
const STEP = 110;

/** Brings a far end to just outside the view: dashing a path the length of a novel would slow every frame. */
export function nearView({ x, y }: Point, { top, bottom }: View): Point {
  const [highest, lowest] = [Math.floor(top / STEP) - 2, Math.ceil(bottom / STEP) + 2];
  return { x, y: Math.min(Math.max(y, highest * STEP), lowest * STEP) };
}

/** The corners of a route between two mentions that runs only between the lines and down the margins. */
export function routeBetween(a: Point, b: Point, page: Page, lane: number): Point[] {
  const [upper, lower] = a.y <= b.y ? [a, b] : [b, a];
  const lines = Math.round((lower.y - upper.y) / page.lineHeight);
  const drop = page.lineHeight / 2 + [0, LANE, -LANE][lane % 3];
  const under = [upper.y + page.reach, upper.y + drop].map((y) => ({ x: upper.x, y }));

  if (lines === 0) return [...under, { x: lower.x, y: under[1].y }, { x: lower.x, y: lower.y + page.reach }];
  const end = { x: lower.x, y: lower.y - page.reach };
  if (lines === 1) return [...under, { x: lower.x, y: under[1].y }, end];

  const inset = page.gutter - 14 - (lane % 5) * LANE;
  const x = upper.x + lower.x < page.width ? inset : page.width - inset;
  const over = lower.y - page.lineHeight + drop;
  return [...under, { x, y: under[1].y }, { x, y: over }, { x: lower.x, y: over }, end];
}

/** An SVG path through right-angled corners, each rounded as far as its sides allow. */
export function roundedPath(route: readonly Point[]): string {
  const steps = route.map((corner, index) => {
    if (index === 0) return `M${corner.x},${corner.y}`;
    if (index === route.length - 1) return `L${corner.x},${corner.y}`;
    const [before, after] = [towards(corner, route[index - 1]), towards(corner, route[index + 1])];
    return `L${before.x},${before.y}Q${corner.x},${corner.y} ${after.x},${after.y}`;
  });
  return steps.join('');
}

function towards(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const share = Math.min(CORNER / length, 0.5);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
