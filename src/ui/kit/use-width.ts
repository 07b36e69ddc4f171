import { useCallback, useState, type RefCallback } from 'react';

/** The content width of the element that takes the ref; `initial` until it is measured. */
export function useWidth(initial: number): [RefCallback<Element>, number] {
  const [width, setWidth] = useState(initial);
  const ref = useCallback((element: Element) => {
    const observer = new ResizeObserver(
      ([{ contentRect }]) => contentRect.width > 0 && setWidth(contentRect.width),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}
