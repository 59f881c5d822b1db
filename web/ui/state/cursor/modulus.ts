import { FIRST_PARAMS, type OpfParams } from '../../../catalog/kernels/opf/params';
import { messageOf } from '../../../run/errors';
import { completed } from '../../../run/execute';
import { notify } from '../../kit/notices';
import { changePlace, currentPlace } from './actions';

/** Runs the kernel for another modulus. The user's inputs stay if they suit it. */
export function pickModulus(params: OpfParams): void {
  const place = currentPlace();
  // A cycle of one length's run says nothing about another's.
  const cursor = params.bits === (place.params ?? FIRST_PARAMS).bits ? place.cursor : undefined;
  try {
    completed({ ...place, params });
    changePlace({ params, cursor });
  } catch (error) {
    changePlace({ params, cursor, inputs: {} });
    notify(`With this modulus ${messageOf(error)}, so the example is shown. Back returns to your inputs.`);
  }
}
