import type { JSX } from 'react';
import { rootOf } from '../../../analysis/base/calls';
import { flowOf } from '../../../analysis/dataflow/flow';
import { clearingOf } from '../../../analysis/product/clearing';
import { isSum } from '../../../analysis/product/correction';
import { hasDoubleRhombus } from '../../../analysis/product/montgomery';
import type { Inspection } from '../../state/cursor/inspection';
import { useDebuggerState } from '../../state/cursor/useDebuggerState';
import { reductionCallAt } from './call';
import { ClearingView } from './ClearingView';
import { CorrectionView } from './CorrectionView';
import { FoldingView } from './FoldingView';
import { SheetView } from './SheetView';

/** Chooses the picture for the way in which the call at the cursor reduces. */
export function ReductionView({ at }: { at: Inspection }): JSX.Element {
  const { run, cursor } = at;
  const call = reductionCallAt(run, cursor) ?? rootOf(run);
  const isAddition = isSum(flowOf(run, call).kernel);
  // A reduction that is interleaved with its product has no sheet of its own. Its detail is the double rhombus.
  const props = { at, call, hasDetail: isAddition || !hasDoubleRhombus(run, call) };
  if (useDebuggerState('showsDetail') && props.hasDetail) return <SheetView {...props} />;
  if (isAddition) return <CorrectionView {...props} />;
  const clearing = clearingOf(run, call);
  return clearing ? <ClearingView {...props} clearing={clearing} /> : <FoldingView {...props} />;
}
