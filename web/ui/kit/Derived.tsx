import type { JSX } from 'react';

/** A figure that we work out from a published one. It is neither measured nor published, and says so in words. */
export function Derived({ children }: { children: string }): JSX.Element {
  return (
    <span className="derived" title="Our conversion of the published cycles, at this clock and power">
      {' '}
      → {children} (derived)
    </span>
  );
}
