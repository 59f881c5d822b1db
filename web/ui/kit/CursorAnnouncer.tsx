import { type JSX, useEffect, useEffectEvent, useState } from 'react';

/** Nothing is announced until the cursor has stayed still for this long. */
const DEBOUNCE_MS = 350;

/** Tells a screen reader where the cursor has come to rest. */
export function CursorAnnouncer({ cursor, describe }: { cursor: number; describe(): string }): JSX.Element {
  const [announced, setAnnounced] = useState({ cursor, text: '' });
  const announce = useEffectEvent(
    () => cursor !== announced.cursor && setAnnounced({ cursor, text: describe() }),
  );
  useEffect(() => {
    const timer = setTimeout(announce, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [cursor]);
  return (
    <p className="visually-hidden no-export" aria-live="polite">
      {announced.text}
    </p>
  );
}
