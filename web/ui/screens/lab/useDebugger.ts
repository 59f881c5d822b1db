import { useLayoutEffect, useMemo } from 'react';
import type { Kernel } from '../../../catalog/model/kernel';
import { notationsOf, usualNotationOf } from '../../../catalog/notation/operands';
import { RunError } from '../../../run/errors';
import { completed } from '../../../run/execute';
import { hostDebugger } from '../../state/cursor/actions';
import { runInWorker } from '../../state/jobs/runner';
import { useJob } from '../../state/jobs/useJob';
import { keyOf, type RunState } from '../../state/jobs/useRun';
import { useNavigation } from '../../state/navigation';
import type { ExplorePlace, LabPlace } from '../../../routes/route';
import { works } from '../../state/works/page-works';
import { serialOf } from './useBuild';

/** Inputs that were meant for an earlier description give way to the example. */
function takes({ id }: Kernel, { inputs, raw }: LabPlace): boolean {
  try {
    completed({ kernel: id, inputs, raw });
    return true;
  } catch (error) {
    if (error instanceof RunError) return false;
    throw error;
  }
}

/** The Lab's place as the debugger knows places. */
function debuggerPlace(place: LabPlace, kernel: Kernel, breakpoints: string[]): ExplorePlace {
  const notation = notationsOf(kernel).find((one) => one === place.notation) ?? usualNotationOf(kernel);
  const request = takes(kernel, place) ? {} : { inputs: {}, raw: false };
  return { ...place, ...request, screen: 'explore', kernel: kernel.id, notation, breakpoints };
}

/** Runs a build, up to any fault, and makes the debugger's actions stay in the Lab. */
export function useDebugger(
  place: LabPlace,
  kernel: Kernel | undefined,
  breakpoints: string[],
): RunState & { place?: ExplorePlace } {
  useLayoutEffect(() => {
    if (!kernel) return;
    const current = (): LabPlace => useNavigation.getState().last.lab;
    hostDebugger({
      place: () => debuggerPlace(current(), kernel, works.get(kernel.id)?.breakpoints ?? []),
      change({ breakpoints: marked, ...change }, move) {
        if (marked) works.change(kernel.id, { breakpoints: marked });
        move({ ...current(), ...change, screen: 'lab' });
      },
    });
    return () => hostDebugger(undefined);
  }, [kernel]);

  const own = useMemo(
    () => kernel && debuggerPlace(place, kernel, breakpoints),
    [place, kernel, breakpoints],
  );
  const request = own && { kernel: own.kernel, inputs: own.inputs, raw: own.raw };
  const { result, ...state } = useJob(
    kernel && request ? `${serialOf(kernel)} ${keyOf(request)}` : '',
    async (control) => request && runInWorker(request, control, true),
  );
  return { ...state, run: result, place: own };
}
