import type { JSX } from 'react';
import { equationsOf } from '../../../catalog/model/equations';
import type { Kernel } from '../../../catalog/model/kernel';
import { Powers } from './Powers';

/** The equation that a kernel computes. If it differs for the stored forms, as in Montgomery form, both are shown. */
export function Equation({ kernel }: { kernel: Kernel }): JSX.Element {
  const { values, stored } = equationsOf(kernel);
  return (
    <>
      <Powers text={values} />
      {stored && (
        <small
          className="muted"
          title="The same operation on the bytes as they are stored in RAM. Tick Raw under Inputs and result to type those"
        >
          {' '}
          (on stored forms, <Powers text={stored} />)
        </small>
      )}
    </>
  );
}
