import type { JSX } from 'react';
import { Powers } from '../kit/kernels/Powers';

/** The line under a picture that says what is happening, with room for exponents. */
export function PowerReadout({ text }: { text: string }): JSX.Element {
  return (
    <p className="readout with-powers">
      <Powers text={text} />
    </p>
  );
}
