const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001B[2K';

export interface ProgressLine {
  /** `fraction` runs from 0 to 1, where the end is known. */
  show(label: string, fraction?: number): void;
  clear(): void;
}

/** One line on standard error that rewrites itself. Silent unless that is a terminal. */
export function progressLine(): ProgressLine {
  let drawn = { at: -Infinity, stage: '' };
  const write = (text: string) => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);
  return {
    show(label, fraction) {
      // A new stage always shows; a count that merely rises waits its turn.
      const stage = label.replaceAll(/\d/g, '');
      if (stage === drawn.stage && performance.now() - drawn.at < REDRAW_MS) return;
      drawn = { at: performance.now(), stage };
      write(fraction === undefined ? label : `${label} ${Math.floor(fraction * 100)}%`);
    },
    clear: () => void write(''),
  };
}
