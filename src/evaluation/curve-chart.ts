import {
  type Chart,
  chart,
  type LegendEntry,
  lineMark,
  modelKey,
  pathThrough,
  type Point,
  symbolMark,
} from './chart.ts';
import { type Counts, f1, precision, recall, type Scope } from './counts.ts';
import type { Mark } from './drawing.ts';
import { PUBLISHED } from './paper.ts';
import type { NamedResults } from './paper-tables.ts';
import type { Result } from './results.ts';
import { type Language, SCOPE_NAMES, TERMS } from './terms.ts';

export interface CurveChartOptions {
  scope: Scope;
  language: Language;
  width: number;
  /** Of the plot, without the legend. */
  height?: number;
  /** Puts each model's F1 in the legend, for a figure that has no table beside it. */
  withF1?: boolean;
  /** Adds the points of the paper's Table 2. */
  published?: boolean;
  /** Another run, drawn faintly behind. */
  other?: NamedResults;
}

export const pointOf = (counts: Counts): Point => [100 * recall(counts), 100 * precision(counts)];

const PUBLISHED_LABEL = {
  en: 'Hollow: the paper’s points, from another corpus',
  ja: '白抜き：論文の値（別のコーパス）',
};

/** The paper's Figure 3. Each symbol marks the threshold at which Table 2 counts. */
export function curveChart(results: readonly Result[], options: CurveChartOptions): Chart {
  const { scope, language, width, published, other } = options;
  const legend: LegendEntry[] = results.map(({ model, name, counts }) =>
    modelKey(model, options.withF1 ? `${name} ${(100 * f1(counts[scope])).toFixed(1)}` : model),
  );
  if (published) {
    legend.push({
      label: PUBLISHED_LABEL[language],
      key: (at) => [symbolMark('STR-CS', at, { hollow: true })],
    });
  }
  if (other) {
    const key = ([x, y]: Point): Mark[] => [
      { d: `M${x - 15},${y}h30`, stroke: 'muted', width: 3, opacity: 0.3 },
    ];
    legend.push({ label: other.name, key });
  }
  const scopeName = SCOPE_NAMES[scope][language];
  const frame = {
    title: {
      en: `Figure 3: Recall-precision curves, ${scopeName}`,
      ja: `図3：再現率・適合率曲線 ${scopeName}`,
    }[language],
    width,
    height: options.height ?? Math.round(Math.min(0.85 * width, 480)),
    most: 100,
    xLabel: `${TERMS.recall[language]} (%)`,
    yLabel: `${TERMS.precision[language]} (%)`,
    legend,
  };

  return chart(frame, (place) => {
    const placed = (counts: Counts) => place(pointOf(counts));
    const curve = ({ curves }: Result) => curves[scope].points.map(placed);
    const faint = (result: Result): Mark => ({
      d: pathThrough(curve(result)),
      stroke: result.model,
      width: 3,
      opacity: 0.3,
    });
    return [
      ...(other?.results.map(faint) ?? []),
      ...results.map((result) => lineMark(result.model, curve(result))),
      ...results.flatMap(({ model }) => {
        const counts = published && PUBLISHED[model]?.[scope];
        return counts ? symbolMark(model, placed(counts), { hollow: true }) : [];
      }),
      ...results
        .filter(({ counts }) => counts[scope].found > 0)
        .map(({ model, counts }) => symbolMark(model, placed(counts[scope]))),
    ];
  });
}

/** The figure in words. */
export function describeCurves(results: readonly Result[], scope: Scope, language: Language): string {
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  const measures = results.map(({ name, counts }) => {
    const [precise, recalled] = [precision, recall].map((measure) => percent(measure(counts[scope])));
    return `${name}: ${TERMS.precision[language]} ${precise}, ${TERMS.recall[language]} ${recalled}`;
  });
  return [{ en: 'Recall-precision curves', ja: '再現率・適合率曲線' }[language], ...measures].join('. ');
}
