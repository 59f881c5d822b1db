import { type JSX, useEffect, useEffectEvent, useState } from 'react';

/** While the cursor keeps moving, nothing is said. */
const REST_MS = 350;

/** Tells a screen reader where the cursor has come to rest. */
export function Announcement({ cursor, describe }: { cursor: number; describe(): string }): JSX.Element {
  const [said, setSaid] = useState({ cursor, text: '' });
  const say = useEffectEvent(() => cursor !== said.cursor && setSaid({ cursor, text: describe() }));
  useEffect(() => {
    const timer = setTimeout(say, REST_MS);
    return () => clearTimeout(timer);
  }, [cursor]);
  return (
    <p className="unseen screen-only" aria-live="polite">
      {said.text}
    </p>
  );
}
