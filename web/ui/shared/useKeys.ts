import { useEffect, useEffectEvent } from 'react';

/** Controls that need all keys, and those that need only the keys that move within them or press them. */
const TAKES_TEXT = 'input:not([type=checkbox], [type=range]), textarea, select, dialog, .cm-editor';
const TAKES_ARROWS = '[role=tab], [role=separator], .generator input';
const TAKES_SPACE = 'button, input, summary';

function isTaken(target: Element, key: string): boolean {
  if (target.closest(TAKES_TEXT)) return true;
  if (key === ' ') return target.matches(TAKES_SPACE);
  return /^(Arrow|Home|End)/.test(key) && target.matches(TAKES_ARROWS);
}

/** Page-wide keys. A letter is given in lower case, or in upper case for Shift and that letter. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTaken(event.target as Element, event.key)) return;
    const letter = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
    const action = actions[event.key.length === 1 ? letter : event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.body.addEventListener('keydown', listener);
    return () => document.body.removeEventListener('keydown', listener);
  }, []);
}
