import { callScope, restingPoint } from '../../analysis/base/scopes';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { useDebuggerActions } from '../state/cursor/actions';
import type { PictureProps } from './picture';

/** Returns an action that zooms into a call. The call opens at its end, where its picture is complete. */
export function useOpenCall(run: Run, viewForScope: PictureProps['viewForScope']): (call: Call) => void {
  const { zoomTo, currentRoute } = useDebuggerActions();
  return (call) => {
    const scope = callScope(run, call);
    zoomTo(run, scope, restingPoint(run, scope), viewForScope(run, scope, currentRoute().view));
  };
}
