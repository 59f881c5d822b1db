import type { JSX } from 'react';
import { Hint } from '../kit/Hint';
import { classes } from '../kit/classes';
import { Powers } from '../kit/kernels/Powers';

interface Props {
  text: string | undefined;
  /** Shown while there is no text. */
  hint?: string;
  /** Raises exponents such as `X^3`, which needs a taller line. */
  hasPowers?: boolean;
}

/** The line under a picture that says what is happening at the cursor, or under the pointer. */
export function Readout({ text, hint = '', hasPowers }: Props): JSX.Element {
  return (
    <p
      className={classes('readout', hasPowers && 'with-powers')}
      title={hasPowers ? undefined : (text ?? hint)}
    >
      {text === undefined ? <Hint>{hint}</Hint> : hasPowers ? <Powers text={text} /> : text}
    </p>
  );
}
