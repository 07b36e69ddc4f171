import { useEffectEvent, useLayoutEffect } from 'react';

/** By key name: a lower-case letter, a digit, `?` or a DOM key name, after `Mod+` and `Shift+`. */
export type KeyBindings = Partial<Record<string, () => void>>;

const TYPING = 'input:not([type=checkbox], [type=radio], [type=file]), textarea, select, [contenteditable]';
const OVERLAY = '[role=dialog], [role=menu]';
const PRESSABLE = 'button, a[href], summary, input';
const USES_ARROWS = '[role=tab], [role=radio], input';

/**
 * Binds keys for the whole page. They stay out of the way of typing, of an IME's composition, of dialogs,
 * and of a focused control that has its own use for the key.
 */
export function useKeys(bindings: KeyBindings): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const name = keyName(event);
    const action = Object.hasOwn(bindings, name) ? bindings[name] : undefined;
    if (!action || event.defaultPrevented || event.isComposing || belongsToTarget(event, name)) return;
    event.preventDefault();
    // Holding a key may move about or undo, but it never labels a run of pairs or documents unseen.
    if (!event.repeat || /Arrow|Mod\+|^[jk]$/.test(name)) action();
  });
  // Bound before the paint: a passive effect could miss a key pressed at first sight.
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

function belongsToTarget({ target }: KeyboardEvent, name: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(`${TYPING}, ${OVERLAY}`)) return true;
  if (name === 'Enter' || name === 'Space')
    return target.matches(PRESSABLE) && !target.matches('[data-passes-keys]');
  return name.startsWith('Arrow') && target.matches(USES_ARROWS);
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** An IME reports `Process`, a kana or a full-width letter as the key, so then its position decides. */
export function keyName({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyPress): string {
  const typed = key.normalize('NFKC');
  const trusted = /^[ -~]+$/.test(typed) && typed !== 'Process' && typed !== 'Unidentified';
  const byPosition = code === 'Slash' && shiftKey ? '?' : code.replace(/^(Key|Digit|Numpad)/, '');
  const base = trusted ? typed.replace(' ', 'Space') : byPosition;
  const isSymbol = /^[^a-z]$/i.test(base);
  return [
    ctrlKey || metaKey ? 'Mod+' : '',
    altKey ? 'Alt+' : '',
    shiftKey && !isSymbol ? 'Shift+' : '',
    base.length === 1 ? base.toLowerCase() : base,
  ].join('');
}
