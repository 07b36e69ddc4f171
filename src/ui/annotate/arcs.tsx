import { dequal } from 'dequal';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useLayoutEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Link, Mention } from '../../corpus/document.ts';
import { textOf } from '../../corpus/span.ts';
import type { PairState } from '../../corpus/standing.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Name } from '../text/name.tsx';
import { nearView, roundedPath, routeBetween, type Page, type Point, type View } from './arc-layout.ts';
import styles from './text-pane.module.css';

const messages = defineMessages({
  en: { above: (name: string) => `Scroll up to ${name}`, below: (name: string) => `Scroll down to ${name}` },
  ja: { above: (name) => `上の「${name}」へ移動`, below: (name) => `下の「${name}」へ移動` },
});

const MOST_MARKERS = 4;

export interface Arc {
  key: string;
  link: Link;
  ends: [Mention, Mention];
  state: PairState;
  current: boolean;
}

interface Geometry extends Page, View {
  /** By mention id. */
  points: ReadonlyMap<number, Point>;
}

interface ArcsProps {
  text: string;
  arcs: readonly Arc[];
  scroller: HTMLElement;
  /** The TextView, inside the scroller. */
  view: HTMLElement;
  onChoose: (link: Link) => void;
}

const markOf = (view: Element, { id }: Mention) => view.querySelector(`[data-mention="${id}"]`);

/** Lines between related mentions, and a marker at the edge for each end that is out of sight. */
export function Arcs({ text, arcs, scroller, view, onChoose }: ArcsProps) {
  const t = useMessages(messages);
  const geometry = useGeometry(scroller, view, arcs);
  if (!geometry) return null;

  const sideOf = ({ id }: Mention) => {
    const y = geometry.points.get(id)?.y ?? NaN;
    return y < geometry.top ? 'above' : y > geometry.bottom ? 'below' : 'seen';
  };
  const drawn = arcs.filter(({ ends, current }) => current || ends.some((end) => sideOf(end) === 'seen'));
  const ends = [...new Set(drawn.flatMap((arc) => arc.ends))];

  const lines = drawn.map(({ key, link, ends: [a, b], state, current }, lane) => {
    const [from, to] = [geometry.points.get(a.id), geometry.points.get(b.id)];
    if (!from || !to) return null;
    const route = routeBetween(nearView(from, geometry), nearView(to, geometry), geometry, lane);
    const path = roundedPath(route);
    return (
      <g key={key} data-state={state} data-current={current || undefined} onClick={() => onChoose(link)}>
        <path d={path} className={styles.target} />
        <path d={path} />
        {[route[0], route[route.length - 1]].map(({ x, y }, end) => (
          <circle key={end} cx={x} cy={y} r={2.5} />
        ))}
      </g>
    );
  });

  return (
    <>
      {createPortal(
        <svg className={styles.arcs} aria-hidden>
          {lines.toReversed()}
        </svg>,
        scroller,
      )}
      {(['above', 'below'] as const).map((side) => (
        <div key={side} className={styles.markers} data-side={side}>
          {ends
            .filter((end) => sideOf(end) === side)
            .slice(0, MOST_MARKERS)
            .map((end) => (
              <button
                key={end.id}
                type="button"
                aria-label={t[side](textOf(text, end))}
                onClick={() => markOf(view, end)?.scrollIntoView({ block: 'center' })}
              >
                {side === 'above' ? <ArrowUp /> : <ArrowDown />}
                <Name type={end.type}>{textOf(text, end)}</Name>
              </button>
            ))}
        </div>
      ))}
    </>
  );
}

/** Measured again on every scroll, since a long text takes its true height only as it comes into view. */
function useGeometry(scroller: HTMLElement, view: HTMLElement, arcs: readonly Arc[]): Geometry | undefined {
  const [geometry, setGeometry] = useState<Geometry>();
  useLayoutEffect(() => {
    function update() {
      const measured = measure(scroller, view, arcs);
      setGeometry((earlier) => (dequal(earlier, measured) ? earlier : measured));
    }
    update();
    const observer = new ResizeObserver(update);
    for (const element of [scroller, view]) observer.observe(element);
    scroller.addEventListener('scroll', update, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener('scroll', update);
    };
  }, [scroller, view, arcs]);
  return geometry;
}

function measure(scroller: HTMLElement, view: HTMLElement, arcs: readonly Arc[]): Geometry {
  const origin = view.getBoundingClientRect();
  const { lineHeight, fontSize, paddingLeft } = getComputedStyle(view);
  const points = new Map<number, Point>();
  for (const mention of new Set(arcs.flatMap(({ ends }) => ends))) {
    const mark = markOf(view, mention);
    const page = mark?.closest('[data-page]');
    if (!mark || !page) continue;
    // Asking where a mark is would lay out its page, which a long text puts off while it is far away.
    const box = (mark.checkVisibility({ contentVisibilityAuto: true }) ? mark : page)
      .getClientRects()
      .item(0);
    if (box)
      points.set(mention.id, { x: box.x + box.width / 2 - origin.x, y: box.y + box.height / 2 - origin.y });
  }
  return {
    points,
    top: scroller.scrollTop,
    bottom: scroller.scrollTop + scroller.clientHeight,
    width: origin.width,
    lineHeight: parseFloat(lineHeight),
    reach: parseFloat(fontSize) * 0.8,
    gutter: parseFloat(paddingLeft),
  };
}
