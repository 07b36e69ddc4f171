import {
  line,
  type ScaleLinear,
  scaleLinear,
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolTriangle,
} from 'd3';
import type { Drawing, Mark, PathMark, TextMark } from './drawing.ts';
import type { Model } from './settings.ts';

export type Point = [x: number, y: number];

/** A drawing with the scales that placed its data, so that a pointer can be read back. */
export interface Chart extends Drawing {
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
}

/** A model is told by its dashes and its symbol as well as by its colour. */
const STYLES = {
  WD: { dash: '2 3', width: 1.5, shape: symbolCross },
  STR: { dash: '8 3 2 3', width: 1.5, shape: symbolTriangle },
  'STR-CT': { dash: '6 3', width: 1.5, shape: symbolSquare },
  'STR-CS': { dash: undefined, width: 1.5, shape: symbolDiamond },
  FULL: { dash: undefined, width: 2.4, shape: symbolCircle },
} satisfies Record<Model, unknown>;

export const pathThrough = (points: Point[]): string => line().digits(1)(points) ?? '';

export function lineMark(model: Model, points: Point[]): PathMark {
  const { dash, width } = STYLES[model];
  return { d: pathThrough(points), stroke: model, width, dash };
}

export function symbolMark(model: Model, at: Point, { hollow = false, area = 80 } = {}): PathMark {
  const d = symbol(STYLES[model].shape, area)() ?? '';
  return hollow
    ? { d, at, fill: 'paper', stroke: model, width: 1.5 }
    : { d, at, fill: model, stroke: 'paper', width: 1 };
}

export interface LegendEntry {
  label: string;
  /** Draws the key around this point. */
  key: (at: Point) => Mark[];
}

export const modelKey = (model: Model, label: string): LegendEntry => ({
  label,
  key: ([x, y]) => [
    lineMark(model, [
      [x - KEY_WIDTH / 2, y],
      [x + KEY_WIDTH / 2, y],
    ]),
    symbolMark(model, [x, y], { area: 56 }),
  ],
});

const TEXT_SIZE = 12;
const KEY_WIDTH = 30;
const LEGEND_LINE = 20;
const MARGIN = { top: 12, right: 16, bottom: 42, left: 46 };

/** Without a page to measure on, in ems: a Japanese character takes 1, a capital 0.75 and the rest 0.55. */
function widthOf(text: string): number {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return TEXT_SIZE * (text.length - 0.45 * count(/[ -~]/g) + 0.2 * count(/[A-Z]/g));
}

function legendMarks(
  entries: readonly LegendEntry[],
  top: number,
  width: number,
): { marks: Mark[]; bottom: number } {
  const left = width < 420 ? 4 : MARGIN.left;
  let [x, y] = [left, top + LEGEND_LINE / 2];
  const marks = entries.flatMap(({ label, key }): Mark[] => {
    const extent = KEY_WIDTH + 5 + widthOf(label);
    if (x > left && x + extent > width) [x, y] = [left, y + LEGEND_LINE];
    const start = x;
    x += extent + 12;
    return [
      ...key([start + KEY_WIDTH / 2, y]),
      { text: label, x: start + KEY_WIDTH + 5, y: y + 4, size: TEXT_SIZE, fill: 'text' },
    ];
  });
  return { marks, bottom: entries.length > 0 ? y + LEGEND_LINE / 2 : top };
}

export interface Frame {
  title: string;
  width: number;
  /** Of the plot with its axes; the legend adds to it. */
  height: number;
  /** The horizontal axis runs from zero to `most`, and the vertical one from 0 to 100. */
  most: number;
  xLabel: string;
  yLabel: string;
  legend: readonly LegendEntry[];
}

/** Lays out axes, grid and legend around the marks that `plot` places. */
export function chart(frame: Frame, plot: (place: (point: Point) => Point) => Mark[]): Chart {
  const { title, width, height } = frame;
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const x = scaleLinear([0, frame.most], [left, right]);
  const y = scaleLinear([0, 100], [bottom, top]);
  const tick = { size: TEXT_SIZE - 1, fill: 'muted' } as const;
  const label = { size: TEXT_SIZE, fill: 'text', anchor: 'middle' } as const;
  const xTicks = x.ticks(width < 480 ? 5 : 10).filter(Number.isInteger);
  const yTicks = y.ticks(width < 480 ? 5 : 10);
  const grid = [
    ...xTicks.map((value) => `M${x(value).toFixed(1)},${top}V${bottom}`),
    ...yTicks.map((value) => `M${left},${y(value).toFixed(1)}H${right}`),
  ];
  const legend = legendMarks(frame.legend, height, width);

  const marks: Mark[] = [
    { d: grid.join(''), stroke: 'grid', width: 1 },
    { d: `M${left},${top}V${bottom}H${right}`, stroke: 'muted', width: 1 },
    ...xTicks.map((value): TextMark => ({
      ...tick,
      text: `${value}`,
      x: x(value),
      y: bottom + 16,
      anchor: 'middle',
    })),
    ...yTicks.map((value): TextMark => ({
      ...tick,
      text: `${value}`,
      x: left - 7,
      y: y(value) + 4,
      anchor: 'end',
    })),
    { ...label, text: frame.xLabel, x: (left + right) / 2, y: bottom + 34 },
    { ...label, text: frame.yLabel, x: 13, y: (top + bottom) / 2, upright: true },
    ...plot((point) => [x(point[0]), y(point[1])]),
    ...legend.marks,
  ];
  return { title, width, height: legend.bottom + 4, marks, x, y };
}
