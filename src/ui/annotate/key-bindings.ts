import type { KeyBindings } from '../editing/use-keys.ts';
import { nudge, stepMention, toggleBoundary } from './correcting.ts';
import type { DialogName } from './dialogs.tsx';
import {
  describe,
  judgeAndAdvance,
  moveInGrid,
  NUMBERED_PAIRS,
  overrule,
  shiftEnd,
  toggle,
  walk,
  withdraw,
} from './judging.ts';
import { TYPE_KEYS } from './selection-bar.tsx';
import type { Desk } from './use-desk.ts';

type Open = (dialog: DialogName) => void;

export function pairKeys(desk: Desk, open: Open): KeyBindings {
  const { current, sheet } = desk;
  if (!current) return {};
  const numbered = sheet.ranked
    .slice(0, NUMBERED_PAIRS)
    .map((pair, index) => [index + 1, () => overrule(desk, pair)] as const);
  return {
    ...Object.fromEntries(numbered),
    y: () => judgeAndAdvance(desk, 'related'),
    n: () => judgeAndAdvance(desk, 'unrelated'),
    u: () => judgeAndAdvance(desk, 'unsure'),
    Space: () => toggle(desk, current.pair),
    Delete: () => withdraw(desk),
    Backspace: () => withdraw(desk),
    j: () => walk(desk, 1),
    k: () => walk(desk, -1),
    ArrowLeft: () => moveInGrid(desk, -1, 0),
    ArrowRight: () => moveInGrid(desk, 1, 0),
    ArrowUp: () => moveInGrid(desk, 0, -1),
    ArrowDown: () => moveInGrid(desk, 0, 1),
    h: () => shiftEnd(desk, 0),
    'Shift+h': () => shiftEnd(desk, 1),
    w: () => open('word'),
    t: () => open('type'),
    c: () => open('note'),
  };
}

/** While something is selected, these take the place of the pair's keys of the same name. */
export function selectionKeys(desk: Desk, open: Open, rule: (type?: string) => void): KeyBindings {
  const { selection, selected } = desk;
  const selecting = {
    m: () => stepMention(desk, 1),
    'Shift+m': () => stepMention(desk, -1),
    f: () => open('find'),
  };
  if (!selection) return selecting;
  const marking = Object.entries(TYPE_KEYS).map(
    ([type, key]) => [key.toLowerCase(), () => rule(type)] as const,
  );
  // The pair is not on show, so its verdict keys rest.
  const resting = { y: undefined, n: undefined, u: undefined, Space: undefined, t: undefined, c: undefined };
  return {
    ...selecting,
    ...resting,
    ...Object.fromEntries(marking),
    ArrowLeft: () => stepMention(desk, -1),
    ArrowRight: () => stepMention(desk, 1),
    'Shift+ArrowLeft': () => nudge(desk, 'end', -1),
    'Shift+ArrowRight': () => nudge(desk, 'end', 1),
    'Shift+ArrowUp': () => nudge(desk, 'start', -1),
    'Shift+ArrowDown': () => nudge(desk, 'start', 1),
    Delete: () => rule(),
    Backspace: () => rule(),
    e: selected && (() => open('entity')),
    s: () => toggleBoundary(desk),
    w: () => describe(desk, { word: selection }),
    Escape: () => desk.select(),
  };
}
