import type { JSX, ReactNode } from 'react';
import { CLASS_TITLES, CYCLE_CLASSES } from '../../../avr/isa/instructions';

/** A legend entry: a square in the colour of the class `tint`, and its meaning. */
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
