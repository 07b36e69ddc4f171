const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001B[2K';

export interface ProgressLine {
  /** `fraction` runs from 0 to 1, where the end is known. */
  show(label: string, fraction?: number): void;
  clear(): void;
}

/** One line on standard error that rewrites itself. Silent unless that is a terminal. */
export function progressLine(): ProgressLine {
  let drawnAt = -Infinity;
  const write = (text: string) => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);
  return {
    show(label, fraction) {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      write(fraction === undefined ? label : `${label} ${Math.floor(fraction * 100)}%`);
    },
    clear: () => void write(''),
  };
}
