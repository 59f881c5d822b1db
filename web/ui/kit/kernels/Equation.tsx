import type { JSX } from 'react';
import { equationsOf } from '../../../catalog/model/equations';
import type { Kernel } from '../../../catalog/model/kernel';
import { Powers } from './Powers';

/** What a kernel computes on values, and beside that on their stored forms, where the two differ. */
export function Equation({ kernel }: { kernel: Kernel }): JSX.Element {
  const { values, stored } = equationsOf(kernel);
  return (
    <>
      <Powers text={values} />
      {stored && (
        <small className="muted" title="The same step on the bytes in RAM, which Raw lets you type">
          {' '}
          (on stored forms, <Powers text={stored} />)
        </small>
      )}
    </>
  );
}
