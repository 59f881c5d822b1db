import { DEFAULT_PARAMS, type OpfParams } from '../../../catalog/kernels/opf/params';
import { messageOf } from '../../../lib/errors';
import { validateRequest } from '../../../run/execute';
import { showNotice } from '../../kit/notices';
import { currentCatalog } from '../catalog';
import type { DebuggerActions } from './actions';

/** Runs the kernel for another modulus. The user's inputs are kept if they are valid for it. */
export function pickModulus({ currentRoute, pushDebuggerRoute }: DebuggerActions, params: OpfParams): void {
  const route = currentRoute();
  // The cursor is reset when the length changes, since the same cycle would be a different point of the run.
  const cursor = params.bits === (route.params ?? DEFAULT_PARAMS).bits ? route.cursor : undefined;
  try {
    validateRequest({ ...route, params }, currentCatalog());
    pushDebuggerRoute({ params, cursor });
  } catch (error) {
    pushDebuggerRoute({ params, cursor, inputs: {} });
    showNotice(
      `With this modulus ${messageOf(error)}, so the example is shown. Back returns to your inputs.`,
    );
  }
}
