import { create } from 'zustand';
import { overlaps, type Span } from '../../corpus/span.ts';

const NONE: readonly Span[] = [];

/** What the user points at, lit in every view and figure of the same text. */
const useSpotlightStore = create(() => ({ text: '', spans: NONE }));

export function spotlight(text: string, spans: readonly Span[] = NONE): void {
  useSpotlightStore.setState({ text, spans });
}

export function useSpotlight(text: string): readonly Span[] {
  return useSpotlightStore((lit) => (lit.text === text ? lit.spans : NONE));
}

/** Props that tie an element to spans of a text: each lights the other. Style `[data-lit]`. */
export function useTextLink(text: string, spans: readonly Span[]) {
  const isLit = useSpotlightStore(
    (lit) => lit.text === text && lit.spans.some((one) => spans.some((other) => overlaps(one, other))),
  );
  const light = () => spotlight(text, spans);
  const dim = () => spotlight(text);
  return {
    'data-lit': isLit || undefined,
    onPointerEnter: light,
    onPointerLeave: dim,
    onFocus: light,
    onBlur: dim,
  };
}
