import type { JSX } from 'react';

/** A figure that we calculate from a published one. It is neither measured nor published, so it is labelled "derived". */
export function Derived({ children }: { children: string }): JSX.Element {
  return (
    <span
      className="derived"
      title="Calculated here from the published cycles, for this clock rate and power"
    >
      {' '}
      → {children} (derived)
    </span>
  );
}
