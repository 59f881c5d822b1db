import type { JSX, ReactNode } from 'react';
import { CLASS_TITLES, CYCLE_CLASSES } from '../../../avr/isa/instructions';

/** A square in the colour that `tint` gives it, and what that colour means. */
export function Swatch({ tint, children }: { tint: string; children: ReactNode }): JSX.Element {
  return (
    <span className="key">
      <i className={`swatch ${tint}`} />
      {children}
    </span>
  );
}

export function ClassLegend(): JSX.Element {
  return (
    <>
      {CYCLE_CLASSES.map((name) => (
        <Swatch key={name} tint={`tint-${name}`}>
          {CLASS_TITLES[name]}
        </Swatch>
      ))}
    </>
  );
}
