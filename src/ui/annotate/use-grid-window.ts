import { useLayoutEffect, useState } from 'react';

/** The rows or the columns of a grid. Lengths are in pixels. */
export interface Axis {
  count: number;
  size: number;
  /** The length of the headings that stay in place before the first. */
  head: number;
  /** The one to keep in view, or -1. */
  current: number;
}

const SCROLL = { across: 'scrollLeft', down: 'scrollTop' } as const;
const LENGTH = { across: 'clientWidth', down: 'clientHeight' } as const;

/**
 * The indices in view along one axis. A move to a far cell changes them in the same render as the cell,
 * where a general virtualiser would wait for the scroll event and render the grid once more for each axis.
 */
export function useGridWindow(
  scroller: HTMLElement | null,
  direction: 'across' | 'down',
  axis: Axis,
): number[] {
  const { count, size, head, current } = axis;
  const [length, setLength] = useState(480);
  const [view, setView] = useState({ offset: 0, target: '', jumped: false });

  const target = [current, size, length].join();
  if (view.target !== target) {
    const lowest = (current + 1) * size + head - length;
    const offset = Math.max(0, Math.min(Math.max(view.offset, lowest), current * size));
    setView({ offset, target, jumped: true });
  }

  useLayoutEffect(() => {
    if (view.jumped)
      scroller?.scrollTo(direction === 'across' ? { left: view.offset } : { top: view.offset });
  }, [scroller, direction, view]);

  useLayoutEffect(() => {
    if (!scroller) return undefined;
    function follow(this: HTMLElement) {
      const offset = this[SCROLL[direction]];
      setView((earlier) => (earlier.offset === offset ? earlier : { ...earlier, offset, jumped: false }));
    }
    const observer = new ResizeObserver(() => setLength(scroller[LENGTH[direction]]));
    observer.observe(scroller);
    scroller.addEventListener('scroll', follow, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener('scroll', follow);
    };
  }, [scroller, direction]);

  const shown = Math.min(count, Math.ceil((length - head) / size) + 1);
  const first = Math.min(Math.floor(view.offset / size), count - shown);
  return Array.from({ length: shown }, (_, slot) => Math.max(0, first) + slot);
}
