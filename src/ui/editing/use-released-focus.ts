import { useEffect } from 'react';

const CLICKED = 'button, a[href], summary, [role=group]';

function release(controls: string): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(controls) && !focused.closest('[role=dialog]'))
    focused.blur();
}

/**
 * For a screen that is worked by key. A control that was used with the pointer would keep the focus, and
 * the next key would press it again instead of reaching the screen. One reached by keyboard keeps it.
 */
export function useReleasedFocus(): void {
  useEffect(() => {
    release(`:is(${CLICKED}):not(:focus-visible)`);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let isPointing = false;
    addEventListener('pointerdown', () => (isPointing = true), options);
    addEventListener('keydown', () => (isPointing = false), options);
    addEventListener('click', () => isPointing && release(CLICKED), options);
    addEventListener('change', () => isPointing && release('select, [type=checkbox], [type=range]'), options);
    return () => listening.abort();
  }, []);
}
