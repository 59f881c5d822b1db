import type { JSX } from 'react';

/** Advice on what to click or point at. It is of no use on paper, so a saved picture leaves it out. */
export function Hint({ children }: { children: string }): JSX.Element {
  return <span className="no-export">{children}</span>;
}
