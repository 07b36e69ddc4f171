import type { ComponentProps } from 'react';
import { Button } from '../kit/button.tsx';

const CAPS: Partial<Record<string, string>> = { Enter: '⏎', Delete: 'Del', 'Shift+A': '⇧A' };

/** A button that teaches its key. `shortcut` is written as `aria-keyshortcuts` has it. */
export function KeyedButton({
  shortcut,
  children,
  ...props
}: ComponentProps<typeof Button> & { shortcut: string }) {
  return (
    <Button aria-keyshortcuts={shortcut} {...props}>
      {children}
      <kbd aria-hidden>{CAPS[shortcut] ?? shortcut}</kbd>
    </Button>
  );
}
