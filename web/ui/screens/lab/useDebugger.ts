import { useLayoutEffect, useMemo } from 'react';
import { BUILT_IN } from '../../../catalog/catalog';
import { RunError } from '../../../catalog/model/errors';
import type { Kernel } from '../../../catalog/model/kernel';
import { notationsOf, usualNotationOf } from '../../../catalog/notation/operands';
import type { ExploreRoute, LabRoute } from '../../../routes/route';
import { validateRequest } from '../../../run/execute';
import { hostDebugger } from '../../state/cursor/actions';
import { runInWorker } from '../../state/jobs/runner';
import { useJob } from '../../state/jobs/useJob';
import { keyOf, type RunState } from '../../state/jobs/useRun';
import { useNavigation } from '../../state/navigation';
import { works } from '../../state/user-kernels/saved-works';
import { serialOf } from './useBuild';

/** Inputs that were meant for an earlier description give way to the example. */
function takes(kernel: Kernel, { inputs, raw }: LabRoute): boolean {
  try {
    validateRequest({ kernel: kernel.id, inputs, raw }, BUILT_IN.with(kernel));
    return true;
  } catch (error) {
    if (error instanceof RunError) return false;
    throw error;
  }
}

/** The Lab's place as the debugger knows places. */
function debuggerRoute(route: LabRoute, kernel: Kernel, breakpoints: string[]): ExploreRoute {
  const notation = notationsOf(kernel).find((one) => one === route.notation) ?? usualNotationOf(kernel);
  const request = takes(kernel, route) ? {} : { inputs: {}, raw: false };
  return { ...route, ...request, screen: 'explore', kernel: kernel.id, notation, breakpoints };
}

/** Runs a build, up to any fault, and makes the debugger's actions stay in the Lab. */
export function useDebugger(
  route: LabRoute,
  kernel: Kernel | undefined,
  breakpoints: string[],
): RunState & { route?: ExploreRoute } {
  useLayoutEffect(() => {
    if (!kernel) return;
    const current = (): LabRoute => useNavigation.getState().last.lab;
    hostDebugger({
      route: () => debuggerRoute(current(), kernel, works.get(kernel.id)?.breakpoints ?? []),
      change({ breakpoints: marked, ...change }, move) {
        if (marked) works.change(kernel.id, { breakpoints: marked });
        move({ ...current(), ...change, screen: 'lab' });
      },
    });
    return () => hostDebugger(undefined);
  }, [kernel]);

  const own = useMemo(
    () => kernel && debuggerRoute(route, kernel, breakpoints),
    [route, kernel, breakpoints],
  );
  const request = own && { kernel: own.kernel, inputs: own.inputs, raw: own.raw };
  const { result, ...state } = useJob(
    kernel && request ? `${serialOf(kernel)} ${keyOf(request)}` : '',
    async (control) => request && runInWorker(request, control, true),
  );
  return { ...state, run: result, route: own };
}
