import { useEffectEvent, useLayoutEffect } from 'react';

/** These selectors match the controls that handle keys themselves: all keys, the arrow keys, or Space. */
const TAKES_TEXT =
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, dialog, .cm-editor';
const TAKES_ARROWS = '[role=tab], [role=separator], [type=radio], .generator input';
const TAKES_SPACE = 'button, summary, [type=checkbox], [type=radio]';

/** A click leaves the focus on these controls, although the user has finished with them. */
const DONE_AFTER_CLICK = ':is(button, summary, select):not(dialog *)';

/** A presentation remote sends these keys, which must work whatever has the focus. */
const CLICKER_KEYS = ['PageUp', 'PageDown'];

/** Whether the focus was last moved by the pointer. `:focus-visible` cannot tell, since any key turns it on. */
let isFocusFromPointer = false;
addEventListener('pointerdown', () => (isFocusFromPointer = true), { capture: true });
addEventListener('keydown', ({ key }) => (isFocusFromPointer &&= key !== 'Tab'), { capture: true });

/** Whether the control in focus needs this key for itself. */
function isHandledByControl(target: Element, key: string): boolean {
  if (CLICKER_KEYS.includes(key)) return false;
  if (key === ' ' && isFocusFromPointer && target.matches(DONE_AFTER_CLICK)) return false;
  if (target.closest(TAKES_TEXT)) return true;
  if (key === ' ') return target.matches(TAKES_SPACE);
  return /^(Arrow|Home|End)/.test(key) && target.matches(TAKES_ARROWS);
}

/** Binds keyboard shortcuts for the whole page. A letter in upper case stands for Shift and that letter. */
export function useHotkeys(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      isHandledByControl(event.target as Element, event.key)
    )
      return;
    const letter = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
    const action = actions[event.key.length === 1 ? letter : event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  // A layout effect binds the keys before the first paint, so a control that is on screen never misses its key.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.body.addEventListener('keydown', listener);
    return () => document.body.removeEventListener('keydown', listener);
  }, []);
}
