import type { JSX } from 'react';
import { contains, divstepsNear, rootOf } from '../../../analysis/base/calls';
import { batchIndexAt, inversionOf } from '../../../analysis/inverse/divsteps';
import { divstepsIn } from '../../../analysis/inverse/single-steps';
import type { Inspection } from '../../state/cursor/inspection';
import { useDebuggerState } from '../../state/cursor/useDebuggerState';
import { BatchView } from './BatchView';
import { StepView } from './StepView';
import './divsteps.css';

export function DivstepsView({ at }: { at: Inspection }): JSX.Element {
  const { run, cursor } = at;
  const showsDetail = useDebuggerState('showsDetail');
  const call = divstepsNear(run, cursor) ?? rootOf(run);
  // The last steps only halve a g of 0. So outside the inversion, the picture shows an early step that swaps.
  const isInside = contains(call, cursor);
  const steps = divstepsIn(run, call, isInside ? batchIndexAt(inversionOf(run, call), cursor) : 0);
  if (showsDetail || steps.length === 0)
    return <BatchView at={at} call={call} hasDetail={steps.length > 0} />;
  const step = isInside
    ? steps.findLast(({ start }) => start <= cursor)
    : steps.find(({ kind, before }) => kind === 'swap' && before.delta > 1);
  return <StepView at={at} call={call} steps={steps} step={step ?? steps[0]} />;
}
