import { useEffect, type RefObject } from 'react';
import type { Span } from '../../corpus/span.ts';
import { rangesOf } from './offsets.ts';

/**
 * Paints spans of a TextView with the style `::highlight(name)`, without touching its DOM. It runs after
 * every render, because a range does not survive the text nodes under it.
 */
export function useHighlight(view: RefObject<Element | null>, name: string, spans: readonly Span[]): void {
  useEffect(() => {
    if (!view.current || spans.length === 0) return undefined;
    const highlight = CSS.highlights.get(name) ?? new Highlight();
    CSS.highlights.set(name, highlight);
    const ranges = rangesOf(view.current, spans);
    for (const range of ranges) highlight.add(range);
    return () => {
      for (const range of ranges) highlight.delete(range);
    };
  });
}
