import { least } from 'd3';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { type Chart, symbolMark } from '../../evaluation/chart.ts';
import { f1 } from '../../evaluation/counts.ts';
import { curveChart, type CurveChartOptions, describeCurves, pointOf } from '../../evaluation/curve-chart.ts';
import type { CurvePoint } from '../../evaluation/curve.ts';
import type { Mark } from '../../evaluation/drawing.ts';
import type { Result } from '../../evaluation/results.ts';
import type { Model } from '../../evaluation/settings.ts';
import { percentOf } from '../../evaluation/table.ts';
import { TERMS } from '../../evaluation/terms.ts';
import { ExportableFigure } from '../export/exportable.tsx';
import { useLanguage } from '../i18n/messages.ts';
import { useWidth } from '../kit/use-width.ts';
import { DrawingView, INKS, Marks } from './drawing-view.tsx';
import styles from './figures.module.css';
import { thresholdText } from './threshold-text.ts';

interface CurveFigureProps extends Pick<CurveChartOptions, 'scope' | 'published' | 'other'> {
  results: readonly Result[];
  /** Its symbol is ringed, as a handle. */
  chosen?: Model;
  onMove?: (model: Model, threshold: number) => void;
  actions?: ReactNode;
}

interface Spot {
  model: Model;
  point: CurvePoint;
}

/** How near, in pixels, the pointer must come to a curve, and to a symbol. */
const CURVE_REACH = 32;
const SYMBOL_REACH = 10;

function placeOf({ x, y }: Chart, { point }: Spot): [number, number] {
  const [recall, precision] = pointOf(point);
  return [x(recall), y(precision)];
}

function crosshair(chart: Chart, spot: Spot): Mark[] {
  const [x, y] = placeOf(chart, spot);
  return [
    { d: `M${chart.x(0)},${y}H${x}V${chart.y(0)}`, stroke: spot.model, width: 1, opacity: 0.4 },
    symbolMark(spot.model, [x, y], { area: 130 }),
  ];
}

/** Figure 3. Pointing reads a point, and dragging along a curve moves that model's threshold. */
export function CurveFigure({ results, chosen, onMove, actions, ...options }: CurveFigureProps) {
  const { scope } = options;
  const language = useLanguage();
  const [ref, width] = useWidth(640);
  const [spot, setSpot] = useState<Spot>();
  const chart = curveChart(results, { ...options, language, width });
  const symbols = results.map(({ model, counts, threshold }): Spot => ({
    model,
    point: { ...counts[scope], threshold },
  }));
  const spotsOf = ({ model, curves }: Result) =>
    curves[scope].points.map((point): Spot => ({ model, point }));

  function nearest(event: PointerEvent<SVGSVGElement>, spots: Spot[], reach: number): Spot | undefined {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const distance = (candidate: Spot) => {
      const [x, y] = placeOf(chart, candidate);
      return Math.hypot(x - (event.clientX - left), y - (event.clientY - top));
    };
    const found = least(spots, distance);
    return found && distance(found) <= reach ? found : undefined;
  }

  function point(event: PointerEvent<SVGSVGElement>): Spot | undefined {
    const isDragging = event.currentTarget.hasPointerCapture(event.pointerId);
    const dragged = isDragging && results.find(({ model }) => model === spot?.model);
    const found = dragged
      ? nearest(event, spotsOf(dragged), Infinity)
      : (nearest(event, symbols, SYMBOL_REACH) ?? nearest(event, results.flatMap(spotsOf), CURVE_REACH));
    setSpot(found);
    if (dragged && found) onMove?.(found.model, found.point.threshold);
    return found;
  }

  function grab(event: PointerEvent<SVGSVGElement>) {
    const found = point(event);
    if (!found || !onMove || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    // A finger may only be starting to scroll.
    if (event.pointerType !== 'touch') onMove(found.model, found.point.threshold);
  }

  const handle = symbols.find(({ model, point }) => model === chosen && point.found > 0);
  return (
    <ExportableFigure title={chart.title} actions={actions}>
      <div ref={ref} className={styles.plot} data-grabs={Boolean(spot && onMove)}>
        <DrawingView
          drawing={chart}
          aria-label={describeCurves(results, scope, language)}
          onPointerDown={grab}
          onPointerMove={point}
          onPointerLeave={() => setSpot(undefined)}
        >
          <g data-export="skip">
            {handle && (
              <circle
                r={11}
                transform={`translate(${placeOf(chart, handle).join(' ')})`}
                className={styles.handle}
                style={{ color: INKS[handle.model] }}
              />
            )}
            {spot && <Marks marks={crosshair(chart, spot)} />}
          </g>
        </DrawingView>
        {spot && <Readout spot={spot} chart={chart} />}
      </div>
    </ExportableFigure>
  );
}

/** It stands in the lower left corner, which curves leave empty, unless the point itself is there. */
function Readout({ spot: { model, point }, chart }: { spot: Spot; chart: Chart }) {
  const language = useLanguage();
  const [recall, precision] = pointOf(point);
  const corner =
    recall < 60 && precision < 35
      ? { right: chart.width - chart.x(98), top: chart.y(98) }
      : { left: chart.x(2), bottom: chart.height - chart.y(2) };
  const share = (whole: number) => `${percentOf({ part: point.right, whole })} (${point.right}/${whole})`;
  return (
    <dl className={styles.readout} style={corner}>
      <dt>{model}</dt>
      <dd>{thresholdText(model, point.threshold, language)}</dd>
      <dt>{TERMS.precision[language]}</dt>
      <dd>{share(point.found)}</dd>
      <dt>{TERMS.recall[language]}</dt>
      <dd>{share(point.gold)}</dd>
      <dt>F1</dt>
      <dd>{(100 * f1(point)).toFixed(1)}</dd>
    </dl>
  );
}
